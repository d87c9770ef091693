import type { Login } from "../../shared/users";
import { button, element } from "../core/dom";

/** One user's frame, and the button that shows it. A hidden frame keeps its size and goes on running. */
export class Seat {
  readonly frame: HTMLIFrameElement;
  readonly button: HTMLElement;
  readonly #name = element("span", { class: "seat-name" });
  readonly #marker = element("span", { class: "seat-marker", hidden: true }, "To do");

  constructor(
    readonly login: Login,
    onChoose: (seat: Seat) => void,
  ) {
    this.frame = element("iframe", { name: login.key, title: `${login.name}'s seat` });
    this.button = button({ class: "seat" }, () => onChoose(this), this.#name, " ", this.#marker);
    this.frame.addEventListener("load", () => this.#copyInertToPage());
    this.update(undefined, false);
  }

  get name(): string {
    return this.#name.textContent;
  }

  get isWaiting(): boolean {
    return !this.#marker.hidden;
  }

  join(): void {
    if (!this.frame.src) this.frame.src = `?user=${this.login.key}`;
  }

  update(character: string | undefined, isWaiting: boolean): void {
    this.#name.textContent = character ?? this.login.name;
    this.#marker.hidden = !isWaiting;
  }

  setShown(shown: boolean): void {
    this.button.ariaPressed = String(shown);
    this.frame.inert = !shown;
    this.#copyInertToPage();
  }

  /** A script in an inert frame can still take the keyboard's focus, unless its own page is inert too. */
  #copyInertToPage(): void {
    this.frame.contentDocument?.documentElement.toggleAttribute("inert", this.frame.inert);
  }
}
