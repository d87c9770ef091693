import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../build/files";
import { manifest } from "../build/project";

/** Only a build writes to these folders, and their file names change from one build to the next. */
const BUILD_FOLDERS = ["chunks", ...manifest.packs.map(({ path }) => path)];

/** The files of an installed system that the new build lacks, and that a user may have put there, such as portraits. */
export function filesToKeep(built: string, installed: string): string[] {
  const isBuilds = (file: string): boolean => BUILD_FOLDERS.some((folder) => file.startsWith(`${folder}/`));
  return filesIn(installed).filter((file) => !isBuilds(file) && !existsSync(join(built, file)));
}
