import { skillLike } from "../characters/skills";
import type { PoolName } from "../model/pool";
import type { Crossing, MoveWarning, Positions, Reach, ZoneMap } from "../model/scene";
import { FIELD_MANUAL, type SkillList } from "../model/skills";
import type { Table } from "../model/table";

/** The skill to roll for a move that is not free. */
export function movingSkill(list: SkillList): string {
  return skillLike(list, "athletics") ?? list.defenses.grit[0] ?? "";
}

export function crossingOf(map: ZoneMap, one: string, other: string): Crossing | undefined {
  return one === other
    ? undefined
    : map.crossings.find(({ between }) => between.includes(one) && between.includes(other));
}

export function moveWarning({ map, from, to }: Positions): MoveWarning | null {
  if (from === to) return null;
  const crossing = crossingOf(map, from, to);
  if (!crossing) return "far";
  return crossing.obstructed ? "obstructed" : null;
}

/** Two single steps in one round count as one move of two zones. */
export function roundMoveWarning(positions: Positions): MoveWarning | null {
  const { start = positions.from } = positions;
  return moveWarning(positions) ?? (moveWarning({ ...positions, from: start }) && "far");
}

export function isHandToHand(skill: string, { from } = FIELD_MANUAL): boolean {
  return ["fisticuffs", "physique"].includes(from[skill] ?? skill);
}

export function reachOf(positions: Positions | null, skill: string, pool: PoolName, list = FIELD_MANUAL): Reach {
  if (!positions || pool === "resolve") return "within";
  const { map, from, to, start = from } = positions;
  const reachesFrom = (zone: string): boolean =>
    zone === to || (!isHandToHand(skill, list) && !!crossingOf(map, zone, to));
  if (reachesFrom(from)) return "within";
  return map.zones.some(({ id }) => !roundMoveWarning({ map, start, from, to: id }) && reachesFrom(id))
    ? "step"
    : "roll";
}

/** The id of the character's zone, or empty. */
export function zoneUnder(uuid: string, table: Table): string {
  return table.positions(uuid, uuid)?.from ?? "";
}
