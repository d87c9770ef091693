// The GM's buttons at the foot of any card.
import { actorAt } from "../../platform/foundry/documents";
import { isHidden, reveal } from "../../platform/foundry/privacy";
import { send } from "../../platform/referee";
import { whyRefused } from "../../platform/world/why-refused";
import { effectsOf } from "../../rules/engine/card-effects";
import { participantsOf } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import { pressBlockButton } from "../blocks/presses";
import type { CardView, ShownCard } from "./registry";

export const GM_CONTROLS: CardView<Card>["controls"] = {
  undo: ({ card }) => send({ type: "undo", card: card.id }),
  close: ({ card }) => send({ type: "close", card: card.id }),
  reveal: ({ message }) => reveal(message),
  house: ({ draft }, control) => pressBlockButton(control, draft),
};

/** Whether to offer this user Undo or Close. Neither is worth offering once everyone on the card has been deleted. */
export function mayUndoOrClose(type: "undo" | "close", card: Card): boolean {
  return participantsOf(card).some(({ uuid }) => actorAt(uuid)) && !whyRefused({ type, card: card.id });
}

interface GMButtonsView {
  undo: boolean;
  close: boolean;
  reveal: boolean;
}

export function gmButtonsView({ card, message }: ShownCard<Card>): GMButtonsView | false {
  if (!game.user.isGM) return false;
  return {
    undo: (card.type === "roll" || effectsOf(card).length > 0) && mayUndoOrClose("undo", card),
    close: ["roll", "request", "help", "house"].includes(card.type) && mayUndoOrClose("close", card),
    reveal: isHidden(message) && card.type !== "move",
  };
}
