import path from "node:path";
import { parseArgs } from "node:util";
import { messageOf, UserError } from "../build/command";
import { builtAddOn } from "../build/packages";
import { manifest, ROOT } from "../build/project";
import type { Machine } from "../install/data-folder";
import type { Generation } from "./shared/protocol";

export const FLAGS_USAGE =
  "[--world <file>] [--fresh] [--empty] [--language <code>] [--with <add-on>] [--module <folder>]...";

export interface PreviewOptions {
  port: number;
  generation: Generation;
  language: string;
  moduleFolders: string[];
  /** Null for a world that is not saved. */
  worldFile: string | null;
  fresh: boolean;
}

interface Flags {
  world?: string[];
  module?: string[];
  with?: string;
  language?: string;
  fresh?: boolean;
  empty?: boolean;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UserError(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

function readGeneration(text: string): Generation {
  if (text === "13") return 13;
  if (text === "14") return 14;
  throw new UserError(`GENERATION must be 13 or 14, not "${text}".`);
}

function readFlags(args: readonly string[]): Flags {
  const paths = { type: "string", multiple: true } as const;
  const options = {
    world: paths,
    module: paths,
    with: { type: "string" },
    language: { type: "string" },
    fresh: { type: "boolean" },
    empty: { type: "boolean" },
  } as const;
  const { values } = parseArgs({ args: [...args], options });
  if (values.empty && (values.world || values.fresh)) {
    throw new Error(`--empty keeps no file, so it cannot be used with ${values.world ? "--world" : "--fresh"}.`);
  }
  if (values.world && (values.world.length > 1 || !values.world[0])) throw new Error("--world takes one file.");
  const languages = manifest.languages.map(({ lang }) => lang);
  if (!languages.includes(values.language ?? "en")) throw new Error(`--language takes one of ${languages.join(", ")}.`);
  return values;
}

function userDataFolder({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.LOCALAPPDATA || path.join(home, "AppData/Local");
  if (platform === "darwin") return path.join(home, "Library/Application Support");
  return env.XDG_DATA_HOME || path.join(home, ".local/share");
}

/** Each generation has its own file, because V13 cannot open a world that V14 has saved. So has each add-on. */
function defaultWorldFile(machine: Machine, generation: Generation, addOn?: string): string {
  return path.resolve(userDataFolder(machine), manifest.id, `${addOn ?? "world"}-v${generation}.json`);
}

/** Reads the flags and the environment. An error shows the usage of `command`. */
export function readOptions(
  command: string,
  args: readonly string[],
  machine: Machine,
  projectFolder = ROOT,
): PreviewOptions {
  const { env, home } = machine;
  const port = readPort(env.PORT || "31931");
  const generation = readGeneration(env.GENERATION || "14");
  // npm runs a script from the project's root, and puts the folder that it was called from in INIT_CWD.
  const resolve = (typed: string): string =>
    path.resolve(
      env.INIT_CWD ?? "",
      typed.replace(/^~(?=[\\/])/, () => home),
    );
  try {
    const { world = [], module = [], language = "en", fresh = false, empty, with: addOn } = readFlags(args);
    const addOns = addOn === undefined ? [] : [builtAddOn(projectFolder, addOn)];
    const worldFile = empty ? null : (world.map(resolve)[0] ?? defaultWorldFile(machine, generation, addOn));
    return { port, generation, language, moduleFolders: [...addOns, ...module.map(resolve)], worldFile, fresh };
  } catch (error) {
    throw new UserError(
      `${messageOf(error)}\nUsage: ${command} ${FLAGS_USAGE}\nPORT and GENERATION are environment variables.`,
    );
  }
}
