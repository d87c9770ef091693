// What the referee needs to know about all cards, kept up as they change so that a long log costs nothing.
import { CardData, type PendingEffect } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { cardData } from "./models";

class CardIndex {
  readonly unsettled = new Set<string>();
  /** Cards that are waiting for a player's defense or roll, or for the GM's answer. */
  readonly waiting = new Set<string>();
  readonly latestActions = new Map<string, number>();
  /** Rolls, by the card that prompted them and their roller. */
  readonly responses = new Map<string, string>();
  /** Those who have rolled in front of everyone. */
  readonly introduced = new Set<string>();

  note(message: ChatMessage): void {
    const data = modelOf(message, CardData);
    if (!data) return;
    const card = data.toCard();
    const mark = (set: Set<string>, present: boolean): unknown => (present ? set.add(card.id) : set.delete(card.id));
    const isWaiting =
      card.type === "help" ||
      card.type === "request" ||
      (card.type === "knack" && card.question !== "" && card.answer === "") ||
      (card.type === "roll" && card.answers.some((response) => !response.roll));
    mark(this.unsettled, data.pending.length > 0);
    mark(this.waiting, card.state === "open" && isWaiting);
    if (card.type !== "roll" || card.state === "undone") return;

    const { uuid } = card.who;
    this.latestActions.set(uuid, Math.max(card.roll.action, this.latestActions.get(uuid) ?? 0));
    if (card.prompt) this.responses.set(`${card.prompt} ${uuid}`, card.id);
    if (message.whisper.length === 0) this.introduced.add(uuid);
  }
}

let index: CardIndex | undefined;

function current(): CardIndex {
  if (index) return index;
  index = new CardIndex();
  for (const message of game.messages) index.note(message);
  return index;
}

export function unsettledCards(): string[] {
  return [...current().unsettled];
}

export function waitingCards(): string[] {
  return [...current().waiting];
}

/** In the order in which they were decided. */
export function pendingEffects(): PendingEffect[] {
  return unsettledCards()
    .flatMap((id) => cardData(id)?.pending ?? [])
    .sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
}

export function lastPlace(effects: readonly PendingEffect[]): number {
  return Math.max(0, ...effects.map(({ place = 0 }) => place));
}

export function latestAction(uuid: string): number {
  return current().latestActions.get(uuid) ?? 0;
}

export function responseTo(prompt: string, uuid: string): string {
  return current().responses.get(`${prompt} ${uuid}`) ?? "";
}

export function hasRolledInPublic(uuid: string): boolean {
  return current().introduced.has(uuid);
}

export function keepCardIndex(): void {
  Hooks.on("createChatMessage", (message) => current().note(message));
  Hooks.on("updateChatMessage", (message, changes) => {
    // An undone roll no longer counts, and only a fresh look at the log tells which one came before it.
    if (foundry.utils.getProperty(changes, "system.state") === "undone") index = undefined;
    else current().note(message);
  });
  Hooks.on("deleteChatMessage", () => {
    index = undefined;
  });
}
