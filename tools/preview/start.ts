import path from "node:path";
import { parseArgs } from "node:util";
import { messageOf, UserError, runCommand } from "../build/command";
import { servePreview } from "./serve";
import { bundleClient } from "./server/bundle";
import { defaultSystemFolder } from "./server/system";

const USAGE = "Usage: npm start -- [--module <folder>]...";

function readModuleFolders(): string[] {
  try {
    const { values } = parseArgs({ options: { module: { type: "string", multiple: true } } });
    // npm runs a script from the project's root, and puts the folder that it was called from in INIT_CWD.
    return (values.module ?? []).map((folder) => path.resolve(process.env.INIT_CWD ?? "", folder));
  } catch (error) {
    throw new UserError(`${messageOf(error)}\n${USAGE}`);
  }
}

await runCommand(async () => {
  const moduleFolders = readModuleFolders();
  console.log(await servePreview(defaultSystemFolder(), await bundleClient(), moduleFolders));
});
