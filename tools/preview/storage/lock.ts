import { ClassicLevel } from "classic-level";
import { getProperty, messageOf } from "../shared/objects";

/**
 * Keeps other processes from opening the file, and returns a function that lets them again. Node has no file locks, so
 * this opens an empty LevelDB beside the file. The operating system releases that lock even if the process is killed.
 */
export async function lockFile(file: string): Promise<() => Promise<void>> {
  const location = `${file}.lock`;
  const database = new ClassicLevel(location);
  await database.open().catch((error: Error) => {
    throw new Error(
      getProperty(error.cause, "code") === "LEVEL_LOCKED"
        ? "Another preview has it open. Stop that one, or give this one its own --world and PORT."
        : `Nothing can be saved in its folder: ${messageOf(error.cause)}`,
    );
  });
  return async () => {
    await database.close();
    await ClassicLevel.destroy(location);
  };
}
