import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, UserError } from "../build/command";
import { manifest } from "../build/project";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: Record<string, string | undefined>;
}

/** The user can fix this by giving the right folder, so the message gets a hint on how to. */
class FolderNotFound extends UserError {}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Foundry's default user-data folders, in the order that it tries them. */
function defaultUserDataFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, join(home, ".local/share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? [join(parent, "FoundryVTT")] : []));
}

/** If the user data was moved in Foundry's settings, options.json in the old folder has its new path. */
function followDataPath(userData: string): string {
  const file = join(userData, "Config/options.json");
  if (!existsSync(file)) return userData;
  try {
    const { dataPath } = JSON.parse(readFileSync(file, "utf8"));
    return typeof dataPath === "string" && dataPath ? resolve(userData, dataPath) : userData;
  } catch (error) {
    throw new FolderNotFound(`Could not read ${file}: ${messageOf(error)}`);
  }
}

/** "Data" and "systems" are common names, so a folder must show a second sign of being Foundry's. */
function isDataFolder(folder: string): boolean {
  if (!isFolder(folder)) return false;
  const has = (name: string): boolean => isFolder(join(folder, name));
  if (basename(folder) === "Data") return ["systems", "worlds", "../Config"].some(has);
  return has("systems") && has("worlds");
}

/** The systems folder, given that folder, the Data folder above it or the user-data folder above that. */
function systemsFolderAt(named: string): string {
  const folder = followDataPath(named);
  if (!isFolder(folder)) throw new FolderNotFound(`There is no folder at ${folder}.`);
  const candidates = [join(folder, "Data"), folder];
  if (basename(folder) === "systems") candidates.push(dirname(folder));
  const data = candidates.find(isDataFolder);
  if (!data) throw new FolderNotFound(`${folder} does not look like Foundry's: it has no Data/systems folder.`);
  return join(data, "systems");
}

function detectSystemsFolder(machine: Machine): string {
  const configured = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (configured) return systemsFolderAt(resolveUserPath(configured, machine));
  const places = defaultUserDataFolders(machine);
  const found = places.find((place) => isFolder(join(place, "Data")) || isFolder(join(place, "Config")));
  if (!found) throw new FolderNotFound(`Foundry's data folder is not at ${places.join(" or ")}.`);
  return systemsFolderAt(found);
}

/** npm runs scripts from the project's root, and keeps the folder where the command was typed in INIT_CWD. */
function resolveUserPath(path: string, { home, env }: Machine): string {
  // No shell expands a tilde inside quotes, and paths with spaces need them.
  const expanded = path.replace(/^~(?=$|[\\/])/, () => home);
  return resolve(env.INIT_CWD ?? ".", expanded);
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** The system's folder in Foundry, given the arguments of a command. Errors show how to type that command. */
export function findInstallFolder(command: string, args: readonly string[], machine: Machine): string {
  const example = `  ${command} "path/to/FoundryVTT"`;
  const [path, ...extra] = args;
  const isNotAPath = path === "" || path?.startsWith("-");
  if (isNotAPath || extra.length > 0) {
    throw new UserError(`Give one path at most, in quotes if it has spaces:\n${example}`);
  }
  try {
    const systems = path ? systemsFolderAt(resolveUserPath(path, machine)) : detectSystemsFolder(machine);
    return join(systems, manifest.id);
  } catch (error) {
    if (!(error instanceof FolderNotFound)) throw error;
    const hint = "Foundry shows its User Data Path in the configuration on its setup screen. Name it like so:";
    throw new UserError(`${error.message}\n${hint}\n${example}`);
  }
}
