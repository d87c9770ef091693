// An index of the cards in the chat log, updated as they change, so that no command has to scan a long log.
import { CardData, type PendingEffect } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { outlastsScene, possiblyWaitingOn } from "../../rules/waiting/on-cards";

class CardIndex {
  /** The pending effects of each card that has any. */
  readonly unsettled = new Map<string, PendingEffect[]>();
  /** The cards that may be waiting for something, each with the last scene in which it can be. */
  readonly waiting = new Map<string, number>();
  #pending: PendingEffect[] | undefined;

  /** In the order in which they were decided. */
  get pending(): PendingEffect[] {
    this.#pending ??= [...this.unsettled.values()].flat().sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
    return this.#pending;
  }

  add(message: ChatMessage): void {
    const data = modelOf(message, CardData);
    if (!data) return;
    const card = data.toCard();
    if (data.pending.length > 0) this.unsettled.set(card.id, data.pending);
    else this.unsettled.delete(card.id);
    const items = possiblyWaitingOn(card);
    if (items.length > 0) this.waiting.set(card.id, items.some(outlastsScene) ? Infinity : card.scene);
    else this.waiting.delete(card.id);
    this.#pending = undefined;
  }

  /** A GM's tab goes on counting the card's pending effects, because the card is about to be put back. */
  remove(id: string): void {
    this.waiting.delete(id);
    if (!game.user.isGM) this.unsettled.delete(id);
    this.#pending = undefined;
  }
}

let index: CardIndex | undefined;

function current(): CardIndex {
  if (index) return index;
  index = new CardIndex();
  for (const message of game.messages) index.add(message);
  return index;
}

export function unsettledCards(): string[] {
  return [...current().unsettled.keys()];
}

/** The ids of the cards that may be waiting in this scene, oldest first. */
export function waitingCards(scene: number): string[] {
  const ids: string[] = [];
  for (const [id, lastScene] of current().waiting) if (lastScene >= scene) ids.push(id);
  const timeOf = (id: string): number => game.messages.get(id)?.timestamp ?? 0;
  return ids.sort((one, other) => timeOf(one) - timeOf(other));
}

export function pendingEffects(): readonly PendingEffect[] {
  return current().pending;
}

export function lastPlace(effects: readonly PendingEffect[]): number {
  return Math.max(0, ...effects.map(({ place = 0 }) => place));
}

export function registerCardIndex(): void {
  Hooks.on("createChatMessage", (message) => current().add(message));
  Hooks.on("updateChatMessage", (message) => current().add(message));
  Hooks.on("deleteChatMessage", ({ id }) => current().remove(id ?? ""));
}
