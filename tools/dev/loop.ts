import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../build/command";
import { filesIn } from "../build/files";
import type { Mirror } from "./mirror";

const SOURCE_FOLDERS = ["src", "styles", "templates", "lang", "assets", "packs"];

/** Polled, because file events miss the saves of some editors, and all changes on some shared disks. */
function stateOfSources(root: string): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) => filesIn(join(root, folder)).map((file) => join(folder, file)));
  return ["system.json", ...inFolders]
    .map((file) => `${file} ${statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}

interface Parts {
  root: string;
  mirror: Mirror;
  /** Says whether the build succeeded. */
  build(): Promise<boolean>;
  say(message: string): void;
}

export class DevLoop {
  #sources: string | undefined;
  #packsWaiting = false;

  constructor(private readonly parts: Parts) {}

  /** Rebuilds if a source has changed, and delivers the packs if they were waiting and Foundry has let go. */
  async step(): Promise<void> {
    try {
      const sources = stateOfSources(this.parts.root);
      const changed = sources !== this.#sources;
      this.#sources = sources;
      if (changed) await this.#rebuild();
      else if (this.#packsWaiting) await this.#deliverPacks();
    } catch (error) {
      this.#packsWaiting = false;
      this.parts.say(`Could not update Foundry's copy: ${messageOf(error)}\nSave a file to try again.`);
    }
  }

  async #rebuild(): Promise<void> {
    const { build, mirror, say } = this.parts;
    if (!(await build())) return say("The build failed, so Foundry keeps the last good one.");
    const changed = mirror.copyFiles();
    if (changed.includes("system.json")) say("Built. The manifest is new, so restart Foundry.");
    else say(changed.length > 0 ? "Built. Reload Foundry's page (F5)." : "Built. The page needs no reload.");
    await this.#deliverPacks();
    if (this.#packsWaiting)
      say("Foundry has the compendiums open. They will be updated when you return to its setup screen.");
  }

  async #deliverPacks(): Promise<void> {
    const result = await this.parts.mirror.copyPacks();
    this.#packsWaiting = result === "locked";
    if (result === "copied") this.parts.say("The compendiums are updated.");
  }
}
