import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "./command";
import { manifest } from "./project";

/** What the tools need to know of the system, or of one of its add-on modules. */
export interface FoundryPackage {
  manifestFile: "system.json" | "module.json";
  id: string;
  title: string;
  esmodules: string[];
  packs: { name: string; path: string; type: string }[];
}

export const SYSTEM: FoundryPackage = { ...manifest, manifestFile: "system.json" };

/** Beside dist/. It has a folder for each add-on, named after its id. */
export const BUILT_MODULES = "dist-modules";
/** An add-on's id is this and its name. */
const PREFIX = "field-manual-";

export function readModule(folder: string): FoundryPackage {
  return { ...JSON.parse(readFileSync(join(folder, "module.json"), "utf8")), manifestFile: "module.json" };
}

/** The folder of the built add-on that `--with` names. */
export function builtAddOn(projectFolder: string, name: string): string {
  const all = join(projectFolder, BUILT_MODULES);
  const names = existsSync(all) ? readdirSync(all).map((id) => id.slice(PREFIX.length)) : [];
  if (names.includes(name)) return join(all, PREFIX + name);
  if (names.length === 0) throw new UserError(`There is no build in ${all}. Run "npm run build" first.`);
  throw new UserError(`There is no add-on "${name}". --with takes ${names.join(" or ")}.`);
}
