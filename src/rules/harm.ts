import type { Answer, Harm } from "./cards/roll";
import type { Character, Kind } from "./character";
import { amended } from "./house/points";
import type { TableOptions } from "./options";
import type { PoolName } from "./pools";
import type { Saying } from "./refusal";
import { bestOf, ratingIn, usualPoolFor } from "./skills";
import { SMALLEST_WOUNDING_HIT } from "./wounds";
import { isHandToHand } from "./zones";

export const MAX_DAMAGE = 3;

/** What a mook's hit deals whatever the margin; null for those who deal the margin. */
export function flatDamageOf({ kind, armed }: Pick<Character, "kind" | "armed">): number | null {
  if (kind !== "mook") return null;
  return armed ? 2 : 1;
}

export function damageOf(margin: number, flatDamage: number | null): number {
  if (margin <= 0) return 0;
  return flatDamage ?? Math.min(margin, MAX_DAMAGE);
}

/** What one attack comes to against one defense. */
export interface Hit {
  margin: number;
  landed: boolean;
  damage: number;
  /** A wound may soak it. */
  woundable: boolean;
  /** A house rule sees to the damage, which does not come off the pool. */
  diverted?: boolean;
  /** In place of the amount of damage and the reason for it. */
  headline?: Saying;
  notes: Saying[];
}

export interface Exchange {
  harm: Harm;
  answer: Answer;
  options: TableOptions;
}

/** Cards, odds and forecasts all get their damage from here. */
export function hitBetween(attack: number, defense: number, { harm, answer, options }: Exchange): Hit {
  const margin = amended(options, attack, (rule, total) => rule.threat?.(total, answer)) - defense;
  const plain: Hit = {
    margin,
    landed: margin > 0,
    damage: damageOf(margin, harm.flatDamage),
    woundable: false,
    notes: [],
  };
  const hit = amended(options, plain, (rule, soFar) => rule.hit?.(soFar, answer));
  const damage = hit.landed && !answer.unharmable ? Math.max(0, hit.damage) : 0;
  return { ...hit, damage, woundable: damage >= SMALLEST_WOUNDING_HIT };
}

/** Either kind of harm thins a mook group's one head count. */
export function poolHarmed(target: Kind, pool: PoolName): PoolName {
  return target === "mook" ? "grit" : pool;
}

/** True of an immune horror, and of one that has no such pool. */
export function shrugsOff(target: Character, pool: PoolName): boolean {
  return target.immune || target[poolHarmed(target.kind, pool)].max === 0;
}

export function fittingDefenses(
  { kind, resistedWith, skillList: { skills, defenses } }: Character,
  pool: PoolName,
): string[] {
  if (pool === "grit" || kind !== "horror") return [...defenses[pool]];
  return skills.includes(resistedWith) ? [resistedWith] : [...defenses.weird];
}

/** A gun or a fist for whoever is any good with one; otherwise their best skill. */
export function usualAttackSkill({ skills, armed, kind, skillList: list }: Character): string {
  const blows = list.attacks.grit.filter((skill) => usualPoolFor(skill, list) === "grit");
  const fists = kind === "mook" && !armed ? blows.filter((skill) => isHandToHand(skill, list)) : [];
  const physical = bestOf(skills, blows.length > 0 ? [...fists, ...blows] : list.attacks.grit);
  return kind === "mook" || ratingIn(skills, physical) >= 2 ? physical : bestOf(skills, list.skills);
}
