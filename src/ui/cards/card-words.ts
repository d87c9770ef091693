import { table } from "../../platform/world/table";
import { isCardOf, optionsOn } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import type { TableOptions } from "../../rules/model/options";
import { waitingOnCard } from "../../rules/waiting/on-cards";
import { applyRewordings } from "../blocks/rewording";
import { withLabelsFor } from "../format/labels";

/** A card that is still asking for a roll is worded by today's rules, since the roll will be made under them. */
function optionsToWord(card: Card): TableOptions | undefined {
  const isAsking = isCardOf(card, "request", "help") && waitingOnCard(card, table).length > 0;
  return isAsking ? undefined : optionsOn(card);
}

/** Runs `write` with the skills, ladder and wording that the card was made under. That lasts until its first `await`. */
export function inWordsOf<Result>(card: Card, write: () => Result): Result {
  const options = optionsToWord(card);
  applyRewordings(options);
  try {
    return withLabelsFor(options, write);
  } finally {
    applyRewordings();
  }
}
