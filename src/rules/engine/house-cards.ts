// The chat card that any house rule can use without a sub-type of its own.
import { refTo } from "../characters/character";
import type { HouseCard } from "../model/card";
import type { CharacterRef } from "../model/character";
import type { CommandContext, Table } from "../model/table";
import { newCard, requireOpen } from "./cards";
import { refuse } from "./refusal";
import type { RuleRef } from "./rule-key";

export function newHouseCard(context: CommandContext, rule: RuleRef, participants: readonly CharacterRef[]): HouseCard {
  return {
    ...newCard(context),
    type: "house",
    rule: rule.id,
    participants: participants.map(refTo),
    house: [],
    effects: [],
    options: context.table.options,
  };
}

/** Refuses unless the card is open and belongs to this rule. */
export function requireHouseCard(table: Table, rule: RuleRef, cardId: string): HouseCard {
  const card = requireOpen(table, cardId, "house");
  return card.rule === rule.id ? card : refuse("cardGone");
}
