import { dirname, join } from "node:path";
import { filesIn } from "../build/files";
import { isJsonObject } from "../../src/data/json";

/** Outside Windows nothing stops a locked pack from being overwritten, so the only test is to open it. */
async function isLocked(pack: string): Promise<boolean> {
  const { ClassicLevel } = await import("classic-level");
  const database = new ClassicLevel(pack, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    // Any other failure means that the pack is damaged, and then it is safe to replace.
    const cause = error instanceof Error ? error.cause : undefined;
    return isJsonObject(cause) && cause.code === "LEVEL_LOCKED";
  }
}

/** Whether a running Foundry has any of an installed system's compendiums open. */
export async function packsAreOpen(system: string): Promise<boolean> {
  const packs = join(system, "packs");
  const locks = filesIn(packs).filter((file) => file.endsWith("/LOCK"));
  for (const lock of locks) {
    if (await isLocked(join(packs, dirname(lock)))) return true;
  }
  return false;
}
