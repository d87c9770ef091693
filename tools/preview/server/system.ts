import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../shared/objects";
import type { SystemManifest, PackageManifest } from "../shared/protocol";
import { missingFiles } from "./package-files";

export interface BuiltSystem {
  folder: string;
  manifest: SystemManifest;
  packs: Record<string, Data[]>;
}

export function defaultSystemFolder(): string {
  return path.resolve(process.env.SYSTEM_DIR || path.join(import.meta.dirname, "../../../dist"));
}

/** Opening a LevelDB folder rewrites it, so this reads a copy. */
async function readPack(folder: string): Promise<Data[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "preview-pack-"));
  const copy = path.join(scratch, "pack");
  const extracted = path.join(scratch, "entries");
  try {
    await cp(folder, copy, { recursive: true });
    await mkdir(extracted);
    await extractPack(copy, extracted);
    const texts = await Promise.all((await readdir(extracted)).map((file) => readFile(path.join(extracted, file))));
    return texts
      .filter((text) => !JSON.parse(String(text))._key.startsWith("!folders!"))
      .map((text) => JSON.parse(String(text), (key, value) => (key === "_key" ? undefined : value)));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The entries of each of a package's packs, by its name. */
export async function readPacks(folder: string, manifest: PackageManifest): Promise<Record<string, Data[]>> {
  const packs: Record<string, Data[]> = {};
  for (const pack of manifest.packs ?? []) packs[pack.name] = await readPack(path.join(folder, pack.path));
  return packs;
}

export async function loadSystem(folder = defaultSystemFolder()): Promise<BuiltSystem> {
  const manifestFile = path.join(folder, "system.json");
  if (!existsSync(manifestFile)) throw new Error(`There is no system.json in ${folder}. Run "npm run build" first.`);
  const manifest: SystemManifest = JSON.parse(await readFile(manifestFile, "utf8"));
  const missing = missingFiles(folder, manifest);
  if (missing.length > 0) throw new Error(`system.json lists files that are not in ${folder}: ${missing.join(", ")}.`);
  return { folder: await realpath(folder), manifest, packs: await readPacks(folder, manifest) };
}
