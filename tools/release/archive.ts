import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { JsonObject } from "../../src/data/json";
import { filesIn } from "../build/files";
import { SYSTEM } from "../build/packages";
import { releasedManifestName, type ReleaseUrls } from "./urls";

/** A fixed date, so that the same sources give the same zip. It is in local time, which is what a zip stores. */
const DATE = new Date(2000, 0, 1);

/** Writes the zip, which has the manifest at its root, and the same manifest beside it. */
export function writeRelease(built: string, out: string, urls?: ReleaseUrls, shipped = SYSTEM): void {
  const read = (path: string): Buffer => readFileSync(join(built, path));
  const builtManifest: JsonObject = JSON.parse(read(shipped.manifestFile).toString());
  const json = JSON.stringify({ ...builtManifest, ...urls }, null, 2);
  const manifest = Buffer.from(`${json}\n`);
  const files = Object.fromEntries(filesIn(built).map((path) => [path, read(path)]));
  const zip = zipSync({ ...files, [shipped.manifestFile]: manifest }, { level: 9, mtime: DATE });
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, `${shipped.id}.zip`), zip);
  writeFileSync(join(out, releasedManifestName(shipped)), manifest);
}
