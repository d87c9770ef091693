// Conditions and concentration. Both run out with no write, so that undoing the time brings them back.
import type { Table } from "field-manual-1931";
import { type Being, findBeing } from "./being";
import { engine } from "./engine";
import { isDying } from "./pools";
import { type Ability, SECONDS } from "./sheet";
import type { Concentration, Condition, Ends, Step } from "./state";

/** The conditions that the rules know by name. Any other does only what its modifiers say. */
export const KNOWN_CONDITIONS = ["paralyzed", "unconscious", "hiding"] as const;
export type KnownCondition = (typeof KNOWN_CONDITIONS)[number];

/** Rounds are counted in the user's fight, from the end of this one. Anything else goes by the world's clock. */
export function endsAfter({ duration, unit }: Pick<Ability, "duration" | "unit">, uuid: string, table: Table): Ends {
  const fight = table.fightOf(uuid);
  if (duration === 0) return null;
  if (fight && unit === "rounds") return { fight: fight.id, round: fight.round + duration };
  return { time: table.time + duration * SECONDS[unit], inRounds: unit === "rounds" };
}

function lasts(ends: Ends, table: Table): boolean {
  if (!ends) return true;
  return "time" in ends ? table.time < ends.time : (table.fight(ends.fight)?.round ?? Infinity) <= ends.round;
}

export function concentrationOf(being: Being | undefined, table: Table): Concentration | undefined {
  return being && !isDying(being) ? being.state.concentration.find(({ ends }) => lasts(ends, table)) : undefined;
}

function isInForce({ ends, heldBy }: Condition, table: Table): boolean {
  const isHeld = !heldBy || concentrationOf(findBeing(table, heldBy.caster), table)?.card === heldBy.card;
  return isHeld && lasts(ends, table);
}

/** Conditions of one name do not stack: only the latest of them counts. */
export function conditionsOf({ state }: Being, table: Table): Condition[] {
  const inForce = state.conditions.filter((condition) => isInForce(condition, table));
  return inForce.filter(
    ({ name }, index) => !inForce.slice(index + 1).some((later) => engine.isSameName(later.name, name)),
  );
}

export function hasCondition(being: Being, name: KnownCondition, table: Table): boolean {
  return conditionsOf(being, table).some((condition) => engine.isSameName(condition.name, name));
}

export function isHelpless(being: Being, table: Table): boolean {
  return hasCondition(being, "paralyzed", table) || hasCondition(being, "unconscious", table);
}

/** The latest few that have run out stay, in case what ended them is undone. */
const LAPSED_KEPT = 5;

export function stepsToAdd(condition: Condition, { state }: Being, table: Table): Step[] {
  const ids = state.conditions
    .filter((each) => !isInForce(each, table))
    .slice(0, -LAPSED_KEPT)
    .map(({ id }) => id);
  const added: Step = { type: "addCondition", condition };
  return ids.length > 0 ? [{ type: "removeConditions", ids }, added] : [added];
}
