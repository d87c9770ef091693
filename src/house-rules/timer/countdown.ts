// A countdown that ticks inside its own element, so that nothing around it is drawn again.
import { localize } from "../../platform/foundry/localize";
import { numberOrNull } from "../../ui/format/labels";
import { timeLeft } from "./rule";

const TICK_MS = 200;
const LAST_SECONDS = 10;

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

class Countdown extends HTMLElement {
  /** A screen reader reads a timer only when asked. It announces only the status, when time runs out. */
  readonly #digits = Object.assign(document.createElement("b"), { role: "timer" });
  readonly #status = Object.assign(document.createElement("span"), { role: "status" });
  #ticking: ReturnType<typeof setInterval> | undefined;

  connectedCallback(): void {
    this.#digits.ariaLabel = this.dataset.label ?? "";
    this.replaceChildren(this.#digits, this.#status);
    if (this.dataset.since) this.#ticking = setInterval(() => this.#tick(), TICK_MS);
    this.#tick();
  }

  disconnectedCallback(): void {
    clearInterval(this.#ticking);
  }

  #tick(): void {
    const { left, since = "" } = this.dataset;
    const seconds = Math.ceil(timeLeft(Number(left), numberOrNull(since), game.time.serverTime) / 1000);
    write(this.#digits, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    write(this.#status, seconds === 0 ? localize("House.timer.nudge") : "");
    this.classList.toggle("fm-late", seconds <= LAST_SECONDS);
    if (seconds === 0) clearInterval(this.#ticking);
  }
}

export function defineCountdown(): void {
  customElements.define("fm-countdown", Countdown);
}
