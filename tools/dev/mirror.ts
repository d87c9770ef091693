import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../build/files";
import { assertReplaceable, isBuiltSystem, replaceSystemFolder } from "../build/system-folder";
import { filesToKeep } from "../install/kept-files";
import { packsAreOpen } from "../install/pack-locks";

function filesExceptPacks(system: string): string[] {
  return filesIn(system).filter((file) => !file.startsWith("packs/"));
}

function hasSameBytes(file: string, other: string): boolean {
  return existsSync(other) && readFileSync(file).equals(readFileSync(other));
}

function hashFolder(folder: string): string {
  const hash = createHash("sha256");
  for (const file of filesIn(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex");
}

/** Keeps an installed system equal to a build, file by file, since Foundry may be running from it. */
export class Mirror {
  /** Remembered, because Foundry rewrites a pack's files when it opens it, so the installed ones cannot be compared. */
  #copiedPacksHash: string | undefined;

  constructor(
    private readonly built: string,
    private readonly target: string,
  ) {}

  /** Copies everything but the packs, and returns the files that changed. */
  copyFiles(): string[] {
    const { built, target } = this;
    assertReplaceable(target);
    const wanted = filesExceptPacks(built);
    const differs = (file: string): boolean => !hasSameBytes(join(built, file), join(target, file));
    const changed = wanted.filter(differs);
    const stale = filesExceptPacks(target).filter((file) => !wanted.includes(file));
    if (isBuiltSystem(target)) {
      // Remove first and compare again: on a file system that ignores case, removing "a.svg" also removes "A.svg".
      for (const file of stale) rmSync(join(target, file));
      for (const file of wanted.filter(differs)) cpSync(join(built, file), join(target, file));
    } else {
      replaceSystemFolder(built, target, filesToKeep(built, target));
      this.#copiedPacksHash = hashFolder(join(built, "packs"));
    }
    return [...changed, ...stale];
  }

  async copyPacks(): Promise<"unchanged" | "locked" | "copied"> {
    const from = join(this.built, "packs");
    const to = join(this.target, "packs");
    const hash = hashFolder(from);
    if (hash === this.#copiedPacksHash) return "unchanged";
    if (await packsAreOpen(this.target)) return "locked";
    rmSync(to, { recursive: true, force: true, maxRetries: 3 });
    cpSync(from, to, { recursive: true });
    this.#copiedPacksHash = hash;
    return "copied";
  }
}
