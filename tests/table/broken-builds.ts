// Copies of the built system that differ from it on purpose.
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../tools/build/bundle";
import { ROOT } from "../../tools/build/project";
import { defaultSystemFolder } from "../../tools/preview/server/system";
import { test } from "./driver";

export function copyOfBuild() {
  const folder = test.info().outputPath("system");
  cpSync(defaultSystemFolder(), folder, { recursive: true });
  return folder;
}

export function editManifest(folder, change) {
  const file = join(folder, "system.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  change(manifest);
  writeFileSync(file, JSON.stringify(manifest));
}

/** Compiles the system again. Each edit is given the text of the file under `src/` that it is listed by. */
export async function buildWith(edits) {
  const folder = copyOfBuild();
  const root = test.info().outputPath("source");
  for (const name of [
    "src",
    "styles",
    "templates",
    "system.json",
    "package.json",
    "tsconfig.json",
    "tsconfig.base.json",
  ]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  for (const [name, edit] of Object.entries(edits)) {
    const file = join(root, "src", name);
    const text = readFileSync(file, "utf8");
    if (edit(text) === text) throw new Error(`The edit no longer changes ${name}.`);
    writeFileSync(file, edit(text));
  }
  await bundle(root, folder);
  rmSync(root, { recursive: true });
  return folder;
}
