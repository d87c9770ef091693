import { runCommand } from "../build/command";
import { thisMachine } from "../install/data-folder";
import { FLAGS_USAGE, readOptions } from "./options";
import { servePreview } from "./serve";
import { bundleClient } from "./server/bundle";
import { defaultSystemFolder } from "./server/system";

const COMMAND = "npm start --";

await runCommand(async () => {
  const args = process.argv.slice(2);
  if (args.includes("--help") || args.includes("-h")) return console.log(`Usage: ${COMMAND} ${FLAGS_USAGE}`);
  const options = readOptions(COMMAND, args, thisMachine());
  console.log(await servePreview(defaultSystemFolder(), await bundleClient(), options));
});
