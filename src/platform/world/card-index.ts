// An index of the cards in the chat log, updated as they change, so that no command has to scan a long log.
import { CardData, type PendingEffect } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import type { Card } from "../../rules/model/card";
import { cardData } from "./models";

function awaitsInput(card: Card): boolean {
  if (card.state !== "open") return false;
  if (card.type === "knack") return card.question !== "" && card.answer === "";
  if (card.type === "roll") return card.answers.some((response) => !response.roll);
  return card.type === "help" || card.type === "request";
}

function setMember(set: Set<string>, id: string, isMember: boolean): void {
  if (isMember) set.add(id);
  else set.delete(id);
}

class CardIndex {
  /** Cards with pending effects. */
  readonly unsettled = new Set<string>();
  /** Cards that are waiting for a player's defense or roll, or for the GM's answer. */
  readonly waiting = new Set<string>();
  readonly latestActions = new Map<string, number>();
  /** Rolls, by the card that prompted them and their roller. */
  readonly responses = new Map<string, string>();
  /** The UUIDs of the actors who have made a public roll. */
  readonly rolledInPublic = new Set<string>();

  add(message: ChatMessage): void {
    const data = modelOf(message, CardData);
    if (!data) return;
    const card = data.toCard();
    setMember(this.unsettled, card.id, data.pending.length > 0);
    setMember(this.waiting, card.id, awaitsInput(card));
    if (card.type !== "roll" || card.state === "undone") return;

    const { uuid } = card.who;
    this.latestActions.set(uuid, Math.max(card.roll.action, this.latestActions.get(uuid) ?? 0));
    if (card.prompt) this.responses.set(`${card.prompt} ${uuid}`, card.id);
    if (message.whisper.length === 0) this.rolledInPublic.add(uuid);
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
  return current().rolledInPublic.has(uuid);
}

export function registerCardIndex(): void {
  Hooks.on("createChatMessage", (message) => current().add(message));
  Hooks.on("updateChatMessage", (message, changes) => {
    // The index does not know which roll came before an undone one, so it is rebuilt.
    if (foundry.utils.getProperty(changes, "system.state") === "undone") index = undefined;
    else current().add(message);
  });
  Hooks.on("deleteChatMessage", () => {
    index = undefined;
  });
}
