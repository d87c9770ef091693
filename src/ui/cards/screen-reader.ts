// For screen readers: what is new on a card is spoken, wherever the focus is.
import { forgetOldest } from "../../rules/engine/collections";

const SPOKEN = ".fm-card-head p, .fm-stamp, .fm-throw-main .fm-dice, .fm-answer-head, .fm-result, .fm-text, .fm-quote";
const CARDS_REMEMBERED = 20;

/** The lines already announced for each recent card, since Foundry draws a card several times. */
const announced = new Map<string, string[]>();
let liveRegion: HTMLElement | undefined;

export function announceChanges(id: string, card: HTMLElement): void {
  const before = announced.get(id);
  if (!before) return;
  const lines = [...card.querySelectorAll(SPOKEN)].map(
    (part) => part.ariaLabel ?? part.textContent.replace(/\s+/g, " ").trim(),
  );
  const changed = lines.filter((line, index) => line !== before[index]);
  announced.set(id, lines);
  if (changed.length > 0 && liveRegion) liveRegion.textContent = changed.join(" — ");
}

export function registerLiveRegion(): void {
  Hooks.once("ready", () => {
    liveRegion = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "fm-unseen", ariaLive: "polite" }),
    );
  });
  Hooks.on("createChatMessage", ({ id }) => {
    announced.set(id ?? "", []);
    forgetOldest(announced, CARDS_REMEMBERED);
  });
}
