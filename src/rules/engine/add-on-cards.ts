import type { AddOnCard } from "../model/add-on";
import type { Card } from "../model/card";

/** Undefined unless the card is an add-on game's. */
export function addOnOf(card: Card | undefined): AddOnCard | undefined {
  return card?.type === "house" ? card.addOn : undefined;
}
