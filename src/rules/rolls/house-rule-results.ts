import { applyHouseRules, houseRules, missingRules } from "../engine/registry";
import type { RollCard } from "../model/card";
import type { Table } from "../model/table";
import { hitBetween } from "./harm";
import { totalOf } from "./roll-result";

/** Stores on the card what its house rules make of it, so that it can be read and undone even if one goes missing. */
export function withHouseRuleResults(card: RollCard, table: Table): RollCard {
  const { options, harm } = card;
  if (houseRules(options).length === 0 || missingRules(options.house).length > 0) return card;
  const answers = card.answers.map((response) => ({
    ...response,
    hit: harm && response.roll && hitBetween(totalOf(card.roll), totalOf(response.roll), { harm, response, options }),
  }));
  const ruled = applyHouseRules<RollCard>(options, { ...card, answers }, (rule, soFar) =>
    rule.rollCard?.(soFar, table),
  );
  return { ...ruled, effects: houseRules(options).flatMap((rule) => rule.effects?.(ruled) ?? []) };
}
