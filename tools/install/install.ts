import { UserError } from "../build/command";
import { manifest } from "../build/project";
import { assertReplaceable, isBuiltSystem, replaceSystemFolder } from "../build/system-folder";
import { filesToKeep } from "./kept-files";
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
  const kept = filesToKeep(built, target);
  replaceSystemFolder(built, target, kept);
  const note = kept.length > 0 ? `Kept these files, which are not part of this build: ${kept.join(", ")}\n` : "";
  return `Installed in ${target}\n${note}Restart Foundry, then create a world with the system "${manifest.title}".`;
}
