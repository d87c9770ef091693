import { applyHouseRules, houseRules, missingRules } from "../engine/registry";
import type { RollCard } from "../model/card";
import type { Table } from "../model/table";
import { hitBetween } from "./harm";
import { totalOf } from "./roll-result";

/** Stores the house rules' results on the card, so that it can be shown and undone even if a rule's module is removed. */
export function withHouseRuleResults(card: RollCard, table: Table): RollCard {
  const { options, harm } = card;
  if (houseRules(options).length === 0 || missingRules(options.house).length > 0) return card;
  const responses = card.answers.map((response) => ({
    ...response,
    hit: harm && response.roll && hitBetween(totalOf(card.roll), totalOf(response.roll), { harm, response, options }),
  }));
  const ruled = applyHouseRules<RollCard>(options, { ...card, answers: responses }, (rule, soFar) =>
    rule.rollCard?.(soFar, table),
  );
  return { ...ruled, effects: houseRules(options).flatMap((rule) => rule.effects?.(ruled) ?? []) };
}
