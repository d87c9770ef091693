import { realpath } from "node:fs/promises";
import path from "node:path";
import type { Data } from "../shared/objects";
import type { Generation, ModuleManifest, PackageManifest } from "../shared/protocol";
import { checkCompatibility } from "./module-compatibility";
import { readModuleManifest } from "./module-manifest";
import { readPacks } from "./system";

export interface InstalledModule {
  folder: string;
  manifest: ModuleManifest;
  active: boolean;
  /** By name. Empty unless it is active. */
  packs: Record<string, Data[]>;
}

export interface ModuleFolders {
  enabled: string[];
  disabled?: string[];
}

async function readModule(folder: string, active: boolean): Promise<InstalledModule> {
  const manifest = await readModuleManifest(path.resolve(folder));
  return { folder: await realpath(folder), manifest, active, packs: active ? await readPacks(folder, manifest) : {} };
}

/** Returns the modules ordered by id, which is the order in which they load. */
export async function loadModules(
  { enabled, disabled = [] }: ModuleFolders,
  system: PackageManifest,
  generation: Generation,
): Promise<InstalledModule[]> {
  const modules = await Promise.all([
    ...enabled.map((folder) => readModule(folder, true)),
    ...disabled.map((folder) => readModule(folder, false)),
  ]);
  const ids = modules.map(({ manifest }) => manifest.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`The module ${repeated} is given twice.`);

  const activeModules = modules.filter(({ active }) => active).map(({ manifest }) => manifest);
  for (const manifest of activeModules) checkCompatibility(manifest, { generation, system, activeModules });
  return modules.sort((left, right) => left.manifest.id.localeCompare(right.manifest.id, "en"));
}
