// For screen readers: what is new on a card is spoken, wherever the focus is.
const SPOKEN = ".fm-card-head p, .fm-stamp, .fm-throw-main .fm-dice, .fm-answer-head, .fm-result, .fm-text, .fm-quote";
const CARDS_REMEMBERED = 20;

/** What has been said of the latest cards, since Foundry draws each several times. */
const said = new Map<string, string[]>();
let voice: HTMLElement | undefined;

export function readAloud(id: string, card: HTMLElement): void {
  const before = said.get(id);
  if (!before) return;
  const lines = [...card.querySelectorAll(SPOKEN)].map(
    (part) => part.ariaLabel ?? part.textContent.replace(/\s+/g, " ").trim(),
  );
  const news = lines.filter((line, index) => line !== before[index]);
  said.set(id, lines);
  if (news.length > 0 && voice) voice.textContent = news.join(" — ");
}

export function keepReadingAloud(): void {
  Hooks.once("ready", () => {
    voice = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "fm-unseen", ariaLive: "polite" }),
    );
  });
  Hooks.on("createChatMessage", ({ id }) => {
    said.set(id ?? "", []);
    for (const oldest of [...said.keys()].slice(0, -CARDS_REMEMBERED)) said.delete(oldest);
  });
}
