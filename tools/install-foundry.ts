import { runCommand } from "./build/command";
import { outputFolder } from "./build/project";
import { findInstallFolder, thisMachine } from "./install/data-folder";
import { install } from "./install/install";

await runCommand(async () => {
  const target = findInstallFolder("npm run install:foundry --", process.argv.slice(2), thisMachine());
  console.log(await install(outputFolder(), target));
});
