// A card's message also stores what happened as text. Only an exported log shows it.
import type { Card } from "../../rules/model/card";
import { escapeForEnricher } from "../foundry/enricher-text";

/** `isHidden` is true unless everyone can read the card. */
type Describer = (card: Card, isHidden: boolean) => string[];

let describe: Describer = () => [];

/** The words belong to the interface, which this layer may not import. */
export function describeCardsWith(describer: Describer): void {
  describe = describer;
}

/** It always has an element in it, which stops Foundry from drawing the rolls itself. */
export function storedText(card: Card, isHidden: boolean): string {
  const lines = describe(card, isHidden).filter(Boolean);
  const text = lines.length > 0 ? lines : [game.i18n.localize(`TYPES.ChatMessage.${card.type}`)];
  return text.map((line) => `<p>${escapeForEnricher(line)}</p>`).join("\n");
}
