import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../build/files";
import { SYSTEM } from "../build/packages";

/** The files of an installed package that the new build lacks, and that a user may have put there, such as portraits. */
export function filesToKeep(built: string, installed: string, { packs } = SYSTEM): string[] {
  // Only a build writes to these folders, and their file names change from one build to the next.
  const buildFolders = ["chunks", ...packs.map(({ path }) => path)];
  const isBuilds = (file: string): boolean => buildFolders.some((folder) => file.startsWith(`${folder}/`));
  return filesIn(installed).filter((file) => !isBuilds(file) && !existsSync(join(built, file)));
}
