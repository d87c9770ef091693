import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { messageOf } from "../shared/objects";
import type { World } from "../shared/protocol";
import { formatWorld } from "./world-text";

const RETRY_MS = 2000;

function draftOf(file: string): string {
  return `${file}.saving`;
}

/** The rename is atomic, so a kill leaves either the old file or the new one. */
function replaceFile(file: string, text: string): void {
  const draft = draftOf(file);
  writeFileSync(draft, text, { flush: true, mode: statSync(file, { throwIfNoEntry: false })?.mode });
  renameSync(draft, file);
}

/** Writes a world to its file, and keeps trying if that fails. */
export class Autosave {
  #unsaved: World | undefined;
  #problem = "";
  #retry: NodeJS.Timeout | undefined;

  /** `report` is told of each new problem, and is given an empty string when saving works again. */
  constructor(
    private readonly file: string,
    private readonly report: (problem: string) => void,
  ) {}

  /** Synchronous, so that a change is on the disk before any tab hears of it. */
  save(world: World): void {
    clearTimeout(this.#retry);
    let problem = "";
    try {
      replaceFile(this.file, formatWorld(world));
      this.#unsaved = undefined;
    } catch (error) {
      problem = `The world is not being saved to ${this.file}: ${messageOf(error)}`;
      this.#unsaved = world;
      this.#retry = setTimeout(() => this.save(world), RETRY_MS);
    }
    if (problem !== this.#problem) this.report(problem);
    this.#problem = problem;
  }

  /** Tries a failed save for the last time. Returns whether everything is saved. */
  finish(): boolean {
    if (this.#unsaved) this.save(this.#unsaved);
    clearTimeout(this.#retry);
    if (this.#unsaved) return false;
    // An earlier server that was killed in the middle of a save leaves its draft.
    rmSync(draftOf(this.file), { force: true });
    return true;
  }
}
