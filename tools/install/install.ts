import { dirname, join } from "node:path";
import { UserError } from "../build/command";
import { builtAddOn, type FoundryPackage, readModule, SYSTEM } from "../build/packages";
import { assertReplaceable, isBuiltSystem, replaceSystemFolder } from "../build/system-folder";
import { filesToKeep } from "./kept-files";
import { packsAreOpen } from "./pack-locks";

interface Copy {
  built: string;
  target: string;
  shipped: FoundryPackage;
}

/** Takes each `--with <name>` out of a command's arguments, and finds the built add-on that it names. */
export function withoutAddOns(args: readonly string[], projectFolder: string): { rest: string[]; addOns: string[] } {
  const words = args.flatMap((arg) => (arg.startsWith("--with=") ? ["--with", arg.slice("--with=".length)] : arg));
  const names = words.flatMap((word, index) => (word === "--with" ? (words[index + 1] ?? "") : []));
  return {
    rest: words.filter((word, index) => word !== "--with" && words[index - 1] !== "--with"),
    addOns: [...new Set(names)].map((name) => builtAddOn(projectFolder, name)),
  };
}

async function assertInstallable({ built, target, shipped }: Copy): Promise<void> {
  if (!isBuiltSystem(built, shipped)) throw new UserError(`There is no build in ${built}. Run "npm run build" first.`);
  assertReplaceable(target, shipped);
  if (await packsAreOpen(target)) {
    throw new UserError(`Foundry has a ${SYSTEM.title} world open. Nothing was changed. Close Foundry and try again.`);
  }
}

function copy({ built, target, shipped }: Copy): string {
  const kept = filesToKeep(built, target, shipped);
  replaceSystemFolder(built, target, kept, shipped);
  const note = kept.length > 0 ? `Kept these files, which are not part of this build: ${kept.join(", ")}\n` : "";
  return `Installed in ${target}\n${note}`;
}

/** Copies a build, and any built add-ons, to their folders in Foundry. Returns a message on what to do next. */
export async function install(built: string, target: string, addOns: readonly string[] = []): Promise<string> {
  const modules = addOns.map((folder) => {
    const shipped = readModule(folder);
    return { built: folder, target: join(dirname(dirname(target)), "modules", shipped.id), shipped };
  });
  const copies = [{ built, target, shipped: SYSTEM }, ...modules];
  for (const each of copies) await assertInstallable(each);
  return [
    `${copies.map(copy).join("")}Restart Foundry, then create a world with the system "${SYSTEM.title}".`,
    ...modules.map(({ shipped }) => `In that world, activate the module "${shipped.title}".`),
  ].join("\n");
}
