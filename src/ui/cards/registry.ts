import type { Card, CardOf, CardType } from "../../rules/cards/card";
import type { Control, Draft } from "../controls";

export interface Viewing<Shown extends Card> {
  card: Shown;
  message: ChatMessage;
  draft: Draft;
}

/** How one type of card looks, and what its controls do. Drawing has no side effects. */
export interface CardFace<Shown extends Card> {
  template: string;
  view(viewing: Viewing<Shown>): object | Promise<object>;
  controls?: Record<string, (viewing: Viewing<Shown>, control: Control) => unknown>;
}

const faces = new Map<CardType, () => unknown>();

/** A face that a first roll does not need is fetched with the first card of its type. */
export function registerCard<Type extends CardType>(
  type: Type,
  face: () => CardFace<CardOf<Type>> | Promise<CardFace<CardOf<Type>>>,
): void {
  faces.set(type, face);
}

export async function faceOf(card: Card): Promise<CardFace<Card> | undefined> {
  // registerCard files each face under the type of card that it takes.
  return (await faces.get(card.type)?.()) as CardFace<Card> | undefined;
}
