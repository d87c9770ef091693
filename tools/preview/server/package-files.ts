import { existsSync } from "node:fs";
import path from "node:path";
import type { PackageManifest } from "../shared/protocol";

/** The paths that a manifest lists and its folder lacks. */
export function missingFiles(folder: string, manifest: PackageManifest): string[] {
  const { esmodules = [], styles = [], languages = [], packs = [] } = manifest;
  const listed = [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...languages.map((language) => language.path),
    ...packs.map((pack) => pack.path),
  ];
  return listed.filter((file) => !existsSync(path.join(folder, file)));
}
