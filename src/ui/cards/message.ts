import { CardData } from "../../data/cards/card";
import type { JsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/foundry/documents";
import { registerKey } from "../../platform/foundry/keybindings";
import { localize } from "../../platform/foundry/localize";
import { describeCardsWith, storedText } from "../../platform/world/card-text";
import { onTableChange } from "../../platform/world/changes";
import { addOnOf } from "../../rules/engine/add-on-cards";
import { addOnGame } from "../../rules/engine/registry";
import type { Card } from "../../rules/model/card";
import { fillWithCard, redrawCard, redrawChangedCards } from "./body";
import { inWordsOf } from "./card-words";
import { onDraftChange } from "./drafts";
import { watchLatestCards } from "./latest";
import { viewOf } from "./registry";
import { registerLiveRegion } from "./screen-reader";

/** The members of Foundry's ChatMessage that are overridden here, without its generics. */
export declare class MessageBase {
  readonly id: string;
  readonly system: unknown;
  readonly whisper: string[];
  get visible(): boolean;
  renderHTML(options?: JsonObject): Promise<HTMLElement>;
}

// The cast drops Foundry's generics; see MessageBase.
class FieldManualMessage extends (ChatMessage as unknown as typeof MessageBase) {
  /** Whoever must defend needs the card, even when the attack on it is hidden from them. */
  override get visible(): boolean {
    // Asked of every message in the log, so the plain game reads no card that Foundry shows anyway.
    if (!addOnGame() && this.whisper.length === 0 && super.visible) return true;
    const card = modelOf(this, CardData)?.toCard();
    // A module can be activated only in a world that has been opened, and so has been welcomed to the system's own game.
    if (card?.type === "welcome" && addOnGame()) return false;
    const privacy = this.whisper.length > 0 ? addOnOf(card)?.privacy : undefined;
    // Foundry tells everyone of a whisper that has dice in it, and nobody of one that has none.
    if (privacy === "secret") return game.user.isGM;
    if (privacy === "hidden" || super.visible) return true;
    return card?.type === "roll" && card.answers.some(({ who }) => actorAt(who.uuid)?.isOwner);
  }

  override async renderHTML(options?: JsonObject): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = modelOf(this, CardData) && element.querySelector(".message-content");
    if (content) {
      element.classList.add("fm", "fm-message");
      await fillWithCard(this.id, content);
    }
    return element;
  }
}

/** Saves tabbing through the whole interface. It prefers the latest card that has a primary button. */
function focusLatestCard(): void {
  ui.sidebar?.expand();
  ui.sidebar?.changeTab("chat", "primary");
  const cards = [
    ...document.querySelectorAll<HTMLElement>("#chat :not(.fm-folded) + .fm-card, #chat .fm-card:first-child"),
  ];
  const card = cards.findLast((each) => each.querySelector(".fm-primary")) ?? cards.at(-1);
  if (!card) return;
  // Not Undo or Reroll, which a stray Space would press.
  const first = card.querySelector<HTMLElement>(
    ":is(button, input, select, textarea):enabled:not(.fm-rulings *, .fm-offer *)",
  );
  if (!first) card.tabIndex = -1;
  (first ?? card).focus();
}

function textOf(card: Card, isHidden: boolean): string[] {
  const lines = inWordsOf(card, () => viewOf(card)?.text?.(card, isHidden) ?? []);
  return card.state === "undone" ? [...lines, localize("Card.undone")] : lines;
}

/** A card can also be revealed or hidden from Foundry's own menu. */
function rewordForAudience(message: ChatMessage, changes: ChatMessage.UpdateData): void {
  const card = modelOf(message, CardData)?.toCard();
  if (card && Array.isArray(changes.whisper)) changes.content = storedText(card, changes.whisper.length > 0);
}

export function registerCardMessages(): void {
  Object.assign(CONFIG.ChatMessage, { documentClass: FieldManualMessage });
  onTableChange(redrawChangedCards);
  describeCardsWith(textOf);
  registerLiveRegion();
  registerKey("latestCard", "KeyL", focusLatestCard);
  watchLatestCards();
  onDraftChange(redrawCard);
  Hooks.on("preUpdateChatMessage", rewordForAudience);
}
