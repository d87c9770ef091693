import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Text by path. A path that ends in a slash is an empty folder. */
export type Files = Record<string, string>;

export function write(root: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(isFolder ? join(root, path) : dirname(join(root, path)), { recursive: true });
    if (!isFolder) writeFileSync(join(root, path), text);
  }
}

/** A folder that lasts for one test. */
export function scratch(files: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "field manual test ")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, files);
  return root;
}

export function contents(root: string): Files {
  const entries = readdirSync(root, { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const path = join(root, name);
    const key = name.replaceAll("\\", "/");
    if (statSync(path).isFile()) return [[key, readFileSync(path, "utf8")]];
    return readdirSync(path).length === 0 ? [[`${key}/`, ""]] : [];
  });
  return Object.fromEntries(entries);
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}
