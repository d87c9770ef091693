import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import path from "node:path";
import { hasLevels, isMapWithoutLevel, withLevel } from "../server/levels";
import { messageOf } from "../shared/objects";
import type { Generation, World } from "../shared/protocol";
import { lockFile } from "./lock";
import { parseWorld } from "./world-text";

export interface OpenedWorld {
  /** With links followed, so that a save does not replace a link. */
  file: string;
  /** Undefined if a new world is to be made. */
  world?: World;
  /** Keeps the old file if it is about to be replaced or converted. Returns what to tell the user. */
  backUp(): string[];
  unlock(): Promise<void>;
}

interface Opening {
  fresh: boolean;
  generation: Generation;
}

type Contents = Pick<OpenedWorld, "world" | "backUp">;

function freeBackupName(file: string): string {
  const { dir, name, ext } = path.parse(file);
  for (let number = 1; ; number++) {
    const backup = path.join(dir, `${name}.backup-${number}${ext}`);
    if (!existsSync(backup)) return backup;
  }
}

function moveAway(file: string): string[] {
  const backup = freeBackupName(file);
  renameSync(file, backup);
  return [`The old world is kept in ${backup}`];
}

function keepV13Copy(file: string): string[] {
  const backup = freeBackupName(file);
  copyFileSync(file, backup);
  return [`This world's maps are being converted to V14. The V13 world is kept in ${backup}`];
}

/** As in Foundry, a world can go forward a generation but not back. */
function readContents(file: string, { fresh, generation }: Opening): Contents {
  if (!existsSync(file)) return { backUp: () => [] };
  if (fresh) return { backUp: () => moveAway(file) };
  const world = parseWorld(readFileSync(file));
  // Saving renames another file over this one, which would succeed even if it is read-only.
  accessSync(file, constants.W_OK);
  const scenes = world.Scene ?? [];
  if (generation < 14 && scenes.some(hasLevels)) {
    throw new Error("It was saved as V14, and a world cannot go back to V13. Open it with GENERATION=14.");
  }
  if (generation < 14 || !scenes.some(isMapWithoutLevel)) return { world, backUp: () => [] };
  world.Scene = scenes.map((scene) => (isMapWithoutLevel(scene) ? withLevel(scene) : scene));
  return { world, backUp: () => keepV13Copy(file) };
}

/** Locks the file and reads it, changing nothing. */
export async function openWorld(given: string, opening: Opening): Promise<OpenedWorld> {
  let unlock: OpenedWorld["unlock"] | undefined;
  try {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error(stats.isDirectory() ? "It is a folder." : "It is not a plain file.");
    const file = stats ? realpathSync(given) : given;
    unlock = await lockFile(file);
    return { file, unlock, ...readContents(file, opening) };
  } catch (error) {
    await unlock?.();
    const hint = unlock ? " --fresh would keep it as a backup and start again." : "";
    throw new Error(`Cannot open the world ${given}\n${messageOf(error)}\nNothing was changed.${hint}`, {
      cause: error,
    });
  }
}
