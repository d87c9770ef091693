import { UserError } from "../build/command";
import { manifest } from "../build/project";
import { assertReplaceable, isBuiltSystem, replaceSystemFolder } from "../build/system-folder";
import { packsAreOpen } from "./pack-locks";

/** Copies a build to its folder in Foundry, and returns a message on what to do next. */
export async function install(built: string, target: string): Promise<string> {
  if (!isBuiltSystem(built)) throw new UserError(`There is no build in ${built}. Run "npm run build" first.`);
  assertReplaceable(target);
  if (await packsAreOpen(target)) {
    throw new UserError(
      `Foundry has a ${manifest.title} world open. Nothing was changed. Close Foundry and try again.`,
    );
  }
  replaceSystemFolder(built, target);
  return `Installed in ${target}\nRestart Foundry, then create a world with the system "${manifest.title}".`;
}
