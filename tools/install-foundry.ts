import { runCommand } from "./build/command";
import { outputFolder, ROOT } from "./build/project";
import { findInstallFolder, thisMachine } from "./install/data-folder";
import { install, withoutAddOns } from "./install/install";

await runCommand(async () => {
  const { rest, addOns } = withoutAddOns(process.argv.slice(2), ROOT);
  const target = findInstallFolder("npm run install:foundry --", rest, thisMachine());
  console.log(await install(outputFolder(), target, addOns));
});
