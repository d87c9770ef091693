import type { PoolName } from "./pools";
import { FIELD_MANUAL, skillLike, type SkillList } from "./skills";

export interface Zone {
  id: string;
  name: string;
}

/** Two zones that are adjacent. */
export interface Crossing {
  between: string[];
  obstructed: boolean;
}

export interface ZoneMap {
  zones: Zone[];
  crossings: Crossing[];
}

/** Where two characters stand on one map. */
export interface Positions {
  map: ZoneMap;
  from: string;
  to: string;
}

/** What a move that is not free is rolled with. */
export function movingSkill(list: SkillList): string {
  return skillLike(list, "athletics") ?? list.defenses.grit[0] ?? "";
}

export const MOVE_WARNINGS = ["obstructed", "far"] as const;
export type MoveWarning = (typeof MOVE_WARNINGS)[number];

/** Either the target is in reach, or a free step would bring them so, or it would take a roll. */
export const REACHES = ["within", "step", "roll"] as const;
export type Reach = (typeof REACHES)[number];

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

export function isHandToHand(skill: string, { from } = FIELD_MANUAL): boolean {
  return ["fisticuffs", "physique"].includes(from[skill] ?? skill);
}

export function reachOf(positions: Positions | null, skill: string, pool: PoolName, list = FIELD_MANUAL): Reach {
  if (!positions || pool === "resolve") return "within";
  const { map, from, to } = positions;
  const reachesFrom = (zone: string): boolean =>
    zone === to || (!isHandToHand(skill, list) && !!crossingOf(map, zone, to));
  if (reachesFrom(from)) return "within";
  return map.zones.some(({ id }) => !moveWarning({ map, from, to: id }) && reachesFrom(id)) ? "step" : "roll";
}
