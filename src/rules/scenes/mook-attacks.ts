// Whom the enemy would sensibly attack. It is only a suggestion: the GM can change any of it.
import { usualPoolFor } from "../characters/skills";
import type { Character } from "../model/character";
import type { Fight } from "../model/fight";
import { type Reach, REACHES } from "../model/scene";
import type { Table } from "../model/table";
import { usualAttackSkill } from "../rolls/harm";
import { cardsAwaiting } from "../waiting/list";
import { membersOf, sideOf, turnsAllowed, turnsLeft } from "./turns";
import { reachOf, zoneUnder } from "./zones";

export interface PlannedAttack {
  attacker: Character;
  /** Which of the attacker's actions in this round it is, from 0. */
  action: number;
  /** Null if nobody is in reach. */
  target: Character | null;
}

/** For the attacker's usual attack. */
export function reachBetween(attacker: Character, target: Character, table: Table): Reach {
  const skill = usualAttackSkill(attacker);
  const positions = table.options.firstSession ? null : table.positions(attacker.uuid, target.uuid);
  return reachOf(positions, skill, usualPoolFor(skill, attacker.skillList) ?? "grit", attacker.skillList);
}

/** The best first: in reach, then attacked least often, then in the same zone, then with the most Grit left. */
export function rankedTargets(
  attacker: Character,
  targets: readonly Character[],
  table: Table,
  timesAttacked: (target: Character) => number = () => 0,
): Character[] {
  const reach = (target: Character): number => REACHES.indexOf(reachBetween(attacker, target, table));
  const isElsewhere = ({ uuid }: Character): number =>
    Number(zoneUnder(uuid, table) !== zoneUnder(attacker.uuid, table));
  return targets.toSorted(
    (one, other) =>
      reach(one) - reach(other) ||
      timesAttacked(one) - timesAttacked(other) ||
      isElsewhere(one) - isElsewhere(other) ||
      other.grit.value - one.grit.value,
  );
}

export function heroesToAttack(fight: Fight, table: Table): Character[] {
  return membersOf(fight, table).filter((member) => sideOf(member) === "heroes" && turnsAllowed(member, table) > 0);
}

/** One for each action that these mooks have left, spread over the heroes. */
export function mookAttacks(mooks: readonly Character[], fight: Fight, table: Table): PlannedAttack[] {
  const heroes = heroesToAttack(fight, table);
  const attacks: PlannedAttack[] = [];
  const timesAttacked = ({ uuid }: Character): number =>
    attacks.filter(({ target }) => target?.uuid === uuid).length + cardsAwaiting(table, uuid, "defense", "roll").length;
  for (const attacker of mooks) {
    const inReach = heroes.filter((hero) => reachBetween(attacker, hero, table) !== "roll");
    const allowed = turnsAllowed(attacker, table);
    for (let action = allowed - turnsLeft(fight, attacker, table); action < allowed; action++)
      attacks.push({ attacker, action, target: rankedTargets(attacker, inReach, table, timesAttacked)[0] ?? null });
  }
  return attacks;
}
