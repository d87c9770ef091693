// The chat log can be cleared at any moment. A card that play still needs is put back.
import { CardData } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { isOpen } from "../../rules/engine/cards";
import { forgetOldest } from "../../rules/engine/collections";
import type { Card } from "../../rules/model/card";
import { waitingOnCard } from "../../rules/waiting/on-cards";
import { create } from "../foundry/documents";
import { localizeCount } from "../foundry/localize";
import { inform } from "../foundry/notifications";
import { catchUp } from "../foundry/up-to-date";
import { announceTableChange } from "../world/changes";
import { table } from "../world/table";
import { isStillReferee } from "./lease";

const COMMANDS_KEPT = 2000;

/** The commands that made or changed a card which has since been deleted. */
const deletedCommands = new Set<string>();
/** Each GM's tab keeps these until it sees them back, in case the referee leaves first. */
const toRestore = new Map<string, ChatMessage>();

export function wasOnDeletedCard(commandId: string): boolean {
  return deletedCommands.has(commandId);
}

export function cardsToRestore(): ChatMessage[] {
  return [...toRestore.values()];
}

async function restoreWhile(mayWrite: () => Promise<boolean>): Promise<void> {
  for (const [id, message] of toRestore) {
    if (!(await mayWrite())) return;
    if (!toRestore.has(id)) continue;
    await create(ChatMessage.implementation, message.toObject(), { keepId: true }).catch((error: unknown) =>
      console.warn(`Card ${id} is not back yet.`, error),
    );
  }
}

export function restoreCards(): Promise<void> {
  return restoreWhile(isStillReferee);
}

/** For a tab that is not the referee: one that loaded after the deletion knows nothing of these cards. */
export function restoreCardsUnasked(): Promise<void> {
  return restoreWhile(() => catchUp().then(() => true));
}

/** A question needs no card, since it is in its asker's history. A house rule, unlike an add-on game, may read its own card at any time. */
function awaitsAnswer(card: Card): boolean {
  const isHouseRules = card.type === "house" && !card.addOn;
  return isHouseRules || waitingOnCard(card, table).some(({ kind }) => kind !== "question");
}

/** Deleting one card is taken to be meant. */
function isNeeded(data: CardData, isOneOfMany: boolean): boolean {
  const card = data.toCard();
  return data.pending.length > 0 || (isOneOfMany && isOpen(card, table) && awaitsAnswer(card));
}

function noteDeletions(deleted: CardData[], isClearing: boolean, userId: string): void {
  const needed = deleted.filter((data) => game.user.isGM && isNeeded(data, isClearing));
  for (const { parent } of needed) toRestore.set(parent.id ?? "", parent);
  forgetOldest(deletedCommands, COMMANDS_KEPT);
  if (needed.length === 0) return;
  if (userId === game.user.id) inform(localizeCount("Notice.cardsKept", needed.length));
  announceTableChange();
}

export function watchDeletions(): void {
  // One deletion calls the hook for each of its messages, with no pause between them.
  let batch: ChatMessage[] = [];
  Hooks.on("deleteChatMessage", (message, options, userId) => {
    const data = modelOf(message, CardData);
    for (const id of data ? [message.id ?? "", ...data.commands] : []) deletedCommands.add(id);
    if (batch.push(message) > 1) return;
    queueMicrotask(() => {
      const cards = batch.flatMap((each) => modelOf(each, CardData) ?? []);
      noteDeletions(cards, batch.length > 1 || ("deleteAll" in options && options.deleteAll === true), userId);
      batch = [];
    });
  });
  Hooks.on("createChatMessage", ({ id }) => void toRestore.delete(id ?? ""));
}
