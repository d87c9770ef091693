import type { Compatibility, Generation, ModuleManifest, PackageManifest } from "../shared/protocol";

export interface Environment {
  generation: Generation;
  system: PackageManifest;
  activeModules: ModuleManifest[];
}

/** The preview has no build number of its own, so a manifest is compared with the newest known build. */
const CORE_VERSIONS: Record<Generation, string> = { 13: "13.351", 14: "14.371" };

function isNewer(version: string | number, other: string | number): boolean {
  return String(version).localeCompare(String(other), "en", { numeric: true }) > 0;
}

function versionProblem(name: string, version: string, { minimum, maximum }: Compatibility = {}): string | undefined {
  if (minimum !== undefined && isNewer(minimum, version)) return `needs ${name} ${minimum} or later, not ${version}`;
  if (maximum !== undefined && isNewer(version, maximum)) return `needs ${name} ${maximum} or earlier, not ${version}`;
  return undefined;
}

function coreProblem({ compatibility = {} }: ModuleManifest, { generation }: Environment): string | undefined {
  // A maximum of "13" allows every build of V13.
  const allowsEveryBuild = String(compatibility.maximum) === String(generation);
  const range = allowsEveryBuild ? { minimum: compatibility.minimum } : compatibility;
  return versionProblem("Foundry", CORE_VERSIONS[generation], range);
}

function systemProblem({ relationships }: ModuleManifest, { system }: Environment): string | undefined {
  const supported = relationships?.systems ?? [];
  if (supported.length === 0) return undefined;
  const match = supported.find(({ id }) => id === system.id);
  if (!match) return `is for the system ${supported.map(({ id }) => id).join(" or ")}, not ${system.id}`;
  return versionProblem(system.id, system.version, match.compatibility);
}

function dependencyProblem({ relationships }: ModuleManifest, environment: Environment): string | undefined {
  const activePackages = [environment.system, ...environment.activeModules];
  for (const { id, compatibility } of relationships?.requires ?? []) {
    const dependency = activePackages.find((active) => active.id === id);
    if (!dependency) return `requires ${id}, which is not active`;
    const problem = versionProblem(id, dependency.version, compatibility);
    if (problem) return problem;
  }
  return undefined;
}

/** Throws with the cause if Foundry would not let a GM enable the module. */
export function checkCompatibility(manifest: ModuleManifest, environment: Environment): void {
  for (const findProblem of [coreProblem, systemProblem, dependencyProblem]) {
    const problem = findProblem(manifest, environment);
    if (problem) throw new Error(`The module ${manifest.id} ${problem}.`);
  }
}
