import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../build/files";
import { assertReplaceable, isBuiltSystem, replaceSystemFolder } from "../build/system-folder";
import { packsAreOpen } from "../install/pack-locks";

function filesBesidePacks(system: string): string[] {
  return filesIn(system).filter((file) => !file.startsWith("packs/"));
}

function isSame(file: string, other: string): boolean {
  return existsSync(other) && readFileSync(file).equals(readFileSync(other));
}

function fingerprint(folder: string): string {
  const hash = createHash("sha256");
  for (const file of filesIn(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex");
}

/** Keeps an installed system equal to a build, file by file, since Foundry may be running from it. */
export class Mirror {
  /** Foundry rewrites a pack's files when it opens it, so the installed bytes say nothing. */
  #deliveredPacks: string | undefined;

  constructor(
    private readonly built: string,
    private readonly target: string,
  ) {}

  /** Copies everything but the packs, and gives the files that changed. */
  copyFiles(): string[] {
    const { built, target } = this;
    assertReplaceable(target);
    const wanted = filesBesidePacks(built);
    const changed = wanted.filter((file) => !isSame(join(built, file), join(target, file)));
    const stale = filesBesidePacks(target).filter((file) => !wanted.includes(file));
    if (isBuiltSystem(target)) {
      // Removing comes first: where names ignore case, a stale name may be that of a new file.
      for (const file of stale) rmSync(join(target, file));
      for (const file of wanted)
        if (!isSame(join(built, file), join(target, file))) cpSync(join(built, file), join(target, file));
    } else {
      replaceSystemFolder(built, target);
      this.#deliveredPacks = fingerprint(join(built, "packs"));
    }
    return [...changed, ...stale];
  }

  async copyPacks(): Promise<"unchanged" | "locked" | "copied"> {
    const from = join(this.built, "packs");
    const to = join(this.target, "packs");
    const wanted = fingerprint(from);
    if (wanted === this.#deliveredPacks) return "unchanged";
    if (await packsAreOpen(this.target)) return "locked";
    rmSync(to, { recursive: true, force: true, maxRetries: 3 });
    cpSync(from, to, { recursive: true });
    this.#deliveredPacks = wanted;
    return "copied";
  }
}
