// The GM's buttons at the foot of any card.
import { actorAt, update } from "../../platform/foundry/documents";
import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { isHidden } from "../../platform/foundry/privacy";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { addOnOf } from "../../rules/engine/add-on-cards";
import { effectsOf } from "../../rules/engine/card-effects";
import { isOpen, participantsOf } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import { waitingOnCard } from "../../rules/waiting/on-cards";
import { pressBlockButton } from "../blocks/presses";
import type { CardView, ShownCard } from "./registry";

export const GM_CONTROLS: CardView<Card>["controls"] = {
  undo: ({ card }) => send({ type: "undo", card: card.id }),
  close: ({ card }) => send({ type: "close", card: card.id }),
  reveal: ({ message }) => update(message, { whisper: [], blind: false }),
  house: ({ draft }, control) => pressBlockButton(control, draft),
};

function isDeserted(card: Card): boolean {
  const participants = participantsOf(card);
  return participants.length > 0 && !participants.some(({ uuid }) => actorAt(uuid));
}

/** Whether to offer this user Undo or Close. Neither is worth offering once everyone on the card has been deleted. */
export function mayUndoOrClose(type: "undo" | "close", card: Card): boolean {
  return !isDeserted(card) && !whyRefused({ type, card: card.id });
}

function whyNoUndo(card: Card): string | false {
  if (isDeserted(card)) return localize("Card.deserted");
  const refusal = whyRefused({ type: "undo", card: card.id });
  return (
    refusal !== null &&
    ["cardTooOld", "undoLaterFirst", "timeMovedOn", "milestoneSpent"].includes(refusal.reason) &&
    localizeRefusal(refusal)
  );
}

interface GMButtonsView {
  undo: boolean;
  /** Why a card that is still open cannot be undone. */
  noUndo: string | false;
  /** The button's label. */
  close: string | false;
  reveal: boolean;
}

export function gmButtonsView({ card, message, part }: ShownCard<Card>): GMButtonsView | false {
  if (!game.user.isGM) return false;
  const isUndoable =
    !part && isOpen(card, table) && (card.type === "roll" || card.type === "story" || effectsOf(card).length > 0);
  const mayNeedClosing = addOnOf(card)
    ? waitingOnCard(card, table).length > 0
    : ["roll", "request", "help", "house"].includes(card.type);
  const isClosable = mayNeedClosing && mayUndoOrClose("close", card);
  // A slip shows one character's part, but closing it ends everyone's.
  const isShared = part !== undefined && waitingOnCard(card, table).filter(({ optional }) => !optional).length > 1;
  return {
    undo: isUndoable && mayUndoOrClose("undo", card),
    noUndo: isUndoable && whyNoUndo(card),
    close: isClosable && localize(isShared ? "Card.closeForAll" : "Card.close"),
    reveal: !part && isHidden(message) && card.type !== "move" && card.type !== "story",
  };
}
