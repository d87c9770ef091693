import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../build/command";
import { filesIn } from "../build/files";
import type { Mirror } from "./mirror";

const SOURCE_FOLDERS = ["src", "styles", "templates", "lang", "assets", "packs"];

/** Each source's path and modification time. Polled, because file events miss some editors and shared disks. */
function snapshotSources(root: string): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) => filesIn(join(root, folder)).map((file) => join(folder, file)));
  return ["system.json", ...inFolders]
    .map((file) => `${file} ${statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}

interface DevLoopOptions {
  root: string;
  mirror: Mirror;
  /** Returns whether the build succeeded. */
  build(): Promise<boolean>;
  log(message: string): void;
}

export class DevLoop {
  #lastSnapshot: string | undefined;
  #packsWaiting = false;

  constructor(private readonly options: DevLoopOptions) {}

  /** Rebuilds if a source has changed, or else retries copying the packs if Foundry had them open. */
  async step(): Promise<void> {
    try {
      const snapshot = snapshotSources(this.options.root);
      const changed = snapshot !== this.#lastSnapshot;
      this.#lastSnapshot = snapshot;
      if (changed) await this.#rebuild();
      else if (this.#packsWaiting) await this.#copyPacks();
    } catch (error) {
      this.#packsWaiting = false;
      this.options.log(`Could not update Foundry's copy: ${messageOf(error)}\nSave a file to try again.`);
    }
  }

  async #rebuild(): Promise<void> {
    const { build, mirror, log } = this.options;
    const succeeded = await build();
    if (!succeeded) {
      log("The build failed, so Foundry keeps the last good one.");
      return;
    }
    const changed = mirror.copyFiles();
    if (changed.includes("system.json")) log("Built. The manifest is new, so restart Foundry.");
    else if (changed.length > 0) log("Built. Reload Foundry's page (F5).");
    else log("Built. The page needs no reload.");
    await this.#copyPacks();
    if (this.#packsWaiting) {
      log("Foundry has the compendiums open. They will be updated when you return to its setup screen.");
    }
  }

  async #copyPacks(): Promise<void> {
    const result = await this.options.mirror.copyPacks();
    this.#packsWaiting = result === "locked";
    if (result === "copied") this.options.log("The compendiums are updated.");
  }
}
