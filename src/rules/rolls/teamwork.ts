import { ratingOf } from "../characters/character";
import type { HelpCard } from "../model/card";
import type { Character } from "../model/character";
import type { TableOptions } from "../model/options";
import type { Table } from "../model/table";
import type { Refusal } from "../model/text";
import { isOutOfTurns, sideOf, turnsAllowed } from "../scenes/turns";

/** How many helpers can add their +1. */
export function mostHelpers(leadRating: number, { firstSession }: TableOptions): number {
  return firstSession ? Infinity : Math.max(0, leadRating);
}

/** Why this character cannot help, if they cannot. */
export function cannotHelp(helper: Character, lead: Character, skill: string, table: Table): Refusal | null {
  const refusal = (reason: string): Refusal => ({ reason, values: { name: helper.name } });
  if (helper.uuid === lead.uuid || sideOf(helper) !== sideOf(lead) || helper.pressure !== null)
    return refusal("notAnAlly");
  if (turnsAllowed(helper, table) === 0) return refusal("isOut");
  if (ratingOf(helper, skill) < 1) return refusal("helperUnskilled");
  return isOutOfTurns(helper, table) ? refusal("turnUsed") : null;
}

/** Those who have offered and still can. The turn is used when the lead rolls. */
export function willingHelpers(card: HelpCard, table: Table): Character[] {
  const lead = table.character(card.who.uuid);
  const helpers = card.helpers.flatMap(({ uuid }) => table.character(uuid) ?? []);
  return helpers.filter((helper) => lead && !cannotHelp(helper, lead, card.skill, table));
}

export function isStillAsking({ who, action }: HelpCard, table: Table): boolean {
  return table.latestAction(who.uuid) <= action;
}
