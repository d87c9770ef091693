// Copies of the built system that differ from it on purpose, and modules made for one test.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../tools/build/bundle";
import { ROOT } from "../../tools/build/project";
import { defaultSystemFolder } from "../../tools/preview/server/system";
import { test } from "./driver";

const SOURCES = ["src", "styles", "templates", "system.json", "package.json", "tsconfig.json", "tsconfig.base.json"];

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

/** Compiles the system again, with the given text in place of each of these files under `src/`. */
export async function buildWith(replacements) {
  const folder = copyOfBuild();
  const root = test.info().outputPath("source");
  for (const name of SOURCES) cpSync(join(ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  for (const [name, text] of Object.entries(replacements)) {
    const file = join(root, "src", name);
    // This fails if the file has moved, where a write alone would add one that nothing imports.
    truncateSync(file);
    writeFileSync(file, text);
  }
  await bundle(root, folder);
  rmSync(root, { recursive: true });
  return folder;
}

/** A module that runs this function in Foundry's `init`, after the system's. Gives its folder. */
export function moduleWith(onInit, id = "test-module") {
  const folder = test.info().outputPath(id);
  mkdirSync(folder);
  writeFileSync(join(folder, "module.json"), JSON.stringify({ id, title: id, version: "1", esmodules: ["main.js"] }));
  writeFileSync(join(folder, "main.js"), `Hooks.once("init", ${onInit});`);
  return folder;
}
