// The page at the first address: a player's seat and the GM's, each in a frame, with one of them on show.
import { FIRST_PLAYER, GAMEMASTER } from "../../shared/users";
import { element } from "../core/dom";
import { generation } from "../core/session";
import { CHANGE_SEAT_KEY, type SeatMessage } from "./messages";
import { Seat } from "./seat";

const TITLE = "Field Manual 1931";

class Shell {
  readonly #player = new Seat(FIRST_PLAYER, (seat) => this.#show(seat));
  readonly #gm = new Seat(GAMEMASTER, (seat) => this.#show(seat));
  readonly #seats = [this.#player, this.#gm];
  readonly #ready = new Set<Seat>();
  readonly #prompt = element("p", { class: "shell-prompt", role: "status" });
  readonly #curtain = element("p", { class: "shell-curtain", role: "status" }, "Setting the table…");
  #shown = this.#player;

  get #other(): Seat {
    return this.#shown === this.#gm ? this.#player : this.#gm;
  }

  mount(): void {
    document.title = `${TITLE} (a stand-in, not Foundry)`;
    document.body.className = "shell";
    const frames = this.#seats.map(({ frame }) => frame);
    document.body.append(this.#header(), element("main", {}, ...frames, this.#curtain));
    addEventListener("message", (event: MessageEvent<SeatMessage>) => {
      const seat = this.#seats.find(({ frame }) => frame.contentWindow === event.source);
      if (seat) this.#receive(seat, event.data);
    });
    addEventListener("keydown", ({ key, repeat }) => {
      if (key === CHANGE_SEAT_KEY && !repeat) this.#show(this.#other);
    });
    this.#show(location.hash === `#${GAMEMASTER.key}` ? this.#gm : this.#player);
    this.#gm.join();
  }

  #header(): HTMLElement {
    const note = element("p", { class: "shell-note" }, "A stand-in, not Foundry");
    note.append(element("span", { class: "wide-only" }, `. It imitates V${generation}.`));
    const seats = element(
      "div",
      { class: "shell-seats", role: "group", "aria-label": "Seat" },
      element("span", { class: "wide-only", "aria-hidden": "true" }, "Play as"),
      ...this.#seats.map(({ button }) => button),
      element("kbd", { class: "wide-only", title: "This key changes seats" }, CHANGE_SEAT_KEY),
    );
    const title = element("div", { class: "shell-title" }, element("h1", {}, TITLE), note);
    return element("header", {}, title, this.#prompt, seats);
  }

  #show(shown: Seat): void {
    this.#shown = shown;
    for (const seat of this.#seats) {
      seat.setShown(seat === shown);
      seat.button.ariaKeyShortcuts = seat === shown ? null : CHANGE_SEAT_KEY;
    }
    // The address remembers the seat across a reload.
    history.replaceState(null, "", shown === this.#gm ? `#${GAMEMASTER.key}` : location.pathname);
    this.#updatePrompt();
    shown.frame.contentWindow?.focus();
  }

  #updatePrompt(): void {
    const shouldChange = this.#other.isWaiting && !this.#shown.isWaiting;
    const text = shouldChange ? `Change seats: ${this.#other.name} has something to do.` : "";
    if (this.#prompt.textContent !== text) this.#prompt.textContent = text;
  }

  /** The seat says what went wrong, so the curtain must not hide it. */
  #showFailure(seat: Seat): void {
    if (!this.#curtain.isConnected) return;
    this.#curtain.remove();
    this.#show(seat);
    this.#player.join();
  }

  #receive(seat: Seat, message: SeatMessage): void {
    if (message.kind === "changeSeat") return this.#show(this.#other);
    if (message.kind === "disconnected") return this.#showFailure(seat);
    seat.update(message.character, message.isWaiting);
    this.#updatePrompt();
    if (this.#ready.has(seat)) return;
    this.#ready.add(seat);
    // The player joins second, so that there is a GM from the first moment.
    if (seat === this.#gm) return this.#player.join();
    this.#curtain.remove();
    this.#show(this.#shown);
    document.body.dataset.state = "ready";
  }
}

export function mountShell(): void {
  new Shell().mount();
}
