// Which attacks each side would make, and the exact odds of each.
import { bestSkillOf, rollableSkills } from "../../rules/characters/character";
import { bestOf } from "../../rules/characters/skills";
import type { HouseRule } from "../../rules/engine/hooks";
import { sum } from "../../rules/engine/numbers";
import { houseRules } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import { PLAIN_OPTIONS, type TableOptions } from "../../rules/model/options";
import { POOLS } from "../../rules/model/pool";
import { usualAttackSkill } from "../../rules/rolls/harm";
import type { HeroAttacks } from "./assumptions";
import { type Attack, attackWith } from "./exchanges";
import { meanAttacksToEmpty, meanAttacksToFell, meanDamage, meanOf } from "./means";

export interface AttackOdds {
  hit: number;
  /** The chance of each amount of damage, from none upwards. */
  damage: number[];
  meanDamage: number;
  /** The mean number of such attacks that empty the pool as it now stands. */
  attacksToEmpty: number;
}

export function oddsOf({ pool, damage, exchange }: Attack, target: Character): AttackOdds {
  const endure = enduranceUnder(exchange.options, target);
  const attacksToEmpty = endure
    ? meanAttacksToFell((hits) => endure(target, pool, hits), damage)
    : meanAttacksToEmpty(target[pool].value, damage);
  return { hit: sum(damage.slice(1)), damage, meanDamage: meanDamage(damage), attacksToEmpty };
}

export type Endurance = NonNullable<HouseRule["poolAfterHits"]>;

/** Nothing where hits simply come off the pool, as they always do from a head count. */
export function enduranceUnder(options: TableOptions, { kind }: Character): Endurance | undefined {
  return kind === "mook" ? undefined : houseRules(options).find(({ poolAfterHits: endure }) => endure)?.poolAfterHits;
}

/** The mean total, against the mean defense. */
function edgeOf({ attacking, defending }: Attack): number {
  return meanOf(attacking) - meanOf(defending);
}

export function physicalSkills(attacker: Character): string[] {
  const { attacks } = attacker.skillList;
  const blows = rollableSkills(attacker).filter((skill) => attacks.grit.includes(skill));
  const plain = blows.filter((skill) => !attacks.resolve.includes(skill));
  return plain.length > 0 ? plain : blows;
}

export function mentalSkills(hero: Character, target: Character["kind"]): string[] {
  if (target === "mook") return [];
  const { attacks, defenses } = hero.skillList;
  const fitting = target === "horror" ? defenses.weird : attacks.resolve;
  return rollableSkills(hero).filter((skill) => fitting.includes(skill) && !attacks.grit.includes(skill));
}

function skillsAgainst(hero: Character, target: Character, allowed: HeroAttacks): readonly string[] {
  if (allowed === "any") return rollableSkills(hero);
  return [...physicalSkills(hero), ...(allowed === "fitting" ? mentalSkills(hero, target.kind) : [])];
}

/** The hero's best attack on each pool that the enemy has. */
export function heroAttacksOn(
  hero: Character,
  enemy: Character,
  allowed: HeroAttacks,
  options = PLAIN_OPTIONS,
): Attack[] {
  const attacks = skillsAgainst(hero, enemy, allowed).map((skill) => attackWith(hero, skill, enemy, options));
  const possible = attacks
    .filter(({ exchange }) => !exchange.response.unharmable)
    .sort((one, other) => edgeOf(other) - edgeOf(one));
  return POOLS.flatMap((pool) => possible.find((attack) => attack.pool === pool) ?? []);
}

/** A horror leads with what it is best at; people reach for a gun or a fist first. */
export function enemyAttackOn(enemy: Character, hero: Character, options = PLAIN_OPTIONS): Attack {
  return attackWith(enemy, enemy.kind === "horror" ? bestSkillOf(enemy) : usualAttackSkill(enemy), hero, options);
}

/** What an enemy turns to once a hero has no Resolve left to lose. */
export function enemyAttackOnBroken(enemy: Character, hero: Character, options = PLAIN_OPTIONS): Attack {
  const usual = enemyAttackOn(enemy, hero, options);
  const physical = physicalSkills(enemy);
  return usual.pool === "grit" || physical.length === 0
    ? usual
    : attackWith(enemy, bestOf(enemy.skills, physical), hero, options);
}
