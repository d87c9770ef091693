// The cards that were last posted or played on, as this user saw it happen.
import { announceTableChange, untilChange } from "../../platform/world/changes";
import { cardData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import type { Card } from "../../rules/model/card";

const CARDS_KEPT = 12;
/** How far back the log is searched for a card, since it may end in plain chat. */
const MESSAGES_READ = 100;

let recent: string[] | undefined;
let newest = "";
const listeners: ((card: Card) => void)[] = [];

export function isShownCard(id: string): boolean {
  return cardData(id)?.parent.visible ?? false;
}

/** The ids of the messages at the end of the log, whether or not this user can see them. */
export function lastMessageIds(): string[] {
  return game.messages.contents.slice(-MESSAGES_READ).map(({ id }) => id ?? "");
}

/** Ids, with the latest last. */
export function recentCards(): string[] {
  if (!recent) {
    recent = lastMessageIds().filter(isShownCard).slice(-CARDS_KEPT);
    newest = recent.at(-1) ?? "";
  }
  return recent.filter(isShownCard);
}

/** The card that last changed. It need not be the last in the log, since a defense is rolled on an earlier card. */
export function latestCard(): string | undefined {
  return recentCards().at(-1);
}

export function isLatest(id: string): boolean {
  return untilChange(table, "latestCards", () => [latestCard(), newest]).includes(id);
}

/** Calls back when a card that this user can see is posted, or changed by a command. */
export function onCardPlayed(listener: (card: Card) => void): void {
  listeners.push(listener);
}

function notePlayed(id: string, isNew: boolean): void {
  const card = table.card(id);
  if (!card || !isShownCard(id)) return;
  recent = [...recentCards().filter((other) => other !== id), id].slice(-CARDS_KEPT);
  if (isNew) newest = id;
  announceTableChange();
  for (const listener of listeners) listener(card);
}

export function watchLatestCards(): void {
  Hooks.on("createChatMessage", ({ id }) => notePlayed(id ?? "", true));
  Hooks.on("updateChatMessage", ({ id }, changes) => {
    const isPlayed = foundry.utils.hasProperty(changes, "system.commands") || "whisper" in changes;
    if (isPlayed) notePlayed(id ?? "", false);
  });
  Hooks.on("deleteChatMessage", ({ id }) => {
    if (id !== newest) return;
    recent = undefined;
    announceTableChange();
  });
}
