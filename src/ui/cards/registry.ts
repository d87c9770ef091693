import type { Card, CardOf, CardType } from "../../rules/model/card";
import type { Control, Draft } from "../apps/control-types";

/** One character's part in a card. `kind` is that of the waiting item or the news, or "offers" for a roll's reroll. */
export interface CardPart {
  kind: string;
  actor: string;
}

export interface ShownCard<Shown extends Card> {
  card: Shown;
  message: ChatMessage;
  draft: Draft;
  /** Set where only this part is to be shown. */
  part?: CardPart;
}

/** How one type of card looks, and what its controls do. Drawing has no side effects. */
export interface CardView<Shown extends Card> {
  template: string;
  /** For a `part`, where the card's own template would show too much. */
  slipTemplate?: string;
  /** The template's context, or a promise of it. */
  view(shown: ShownCard<Shown>): unknown;
  /** What happened, as lines of plain text for an exported log. It is stored, so it may not depend on the viewer. */
  text?(card: Shown, isHidden: boolean): string[];
  controls?: Record<string, (shown: ShownCard<Shown>, control: Control) => unknown>;
}

const views = new Map<CardType, unknown>();

export function registerCardView<Type extends CardType>(type: Type, view: CardView<CardOf<Type>>): void {
  views.set(type, view);
}

export function viewOf(card: Card): CardView<Card> | undefined {
  // registerCardView stores each view under the type of card that it takes.
  return views.get(card.type) as CardView<Card> | undefined;
}
