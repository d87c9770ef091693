import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { SETTLE_LIMIT_MS } from "../base-table";

/** Longer than a change of referee, which is the system's longest pause in the middle of a command. */
const QUIET_MS = 400;

/** Foundry does not say what is in flight, so this waits for a period with no messages or requests. */
export class Traffic {
  #latest = 0;

  watch(page: Page): void {
    const note = () => (this.#latest = Date.now());
    page.on("request", note).on("requestfinished", note);
    page.on("websocket", (socket) => socket.on("framesent", note).on("framereceived", note));
  }

  async quiet(): Promise<void> {
    const start = Date.now();
    while (Date.now() - Math.max(start, this.#latest) < QUIET_MS) {
      if (Date.now() - start > SETTLE_LIMIT_MS) throw new Error("The table never settled: messages keep coming.");
      await pause(25);
    }
  }
}
