// The attacks open to each fighter, worked out once for all the fights of a forecast, and how one is chosen.
import { isBroken, isOut } from "../../rules/characters/character";
import type { Character } from "../../rules/model/character";
import { type Assumptions, type EnemyAim, reaches } from "./assumptions";
import { enemyAttackOn, enemyAttackOnBroken, heroAttacksOn } from "./attacks";
import { prepare, type PreparedAttack } from "./prepared-attack";
import type { RandomSource } from "./random";

export interface HeroChoice {
  target: Character;
  attack: PreparedAttack;
}

export interface EnemyChoice {
  target: Character;
  attack: PreparedAttack;
  attackIfBroken: PreparedAttack;
}

export function choicesOfHero(
  hero: Character,
  enemies: readonly Character[],
  { heroAttacks, options }: Assumptions,
): HeroChoice[] {
  return enemies.flatMap((target) =>
    heroAttacksOn(hero, target, heroAttacks, options).map((attack) => ({ target, attack: prepare(attack) })),
  );
}

export function choicesOfEnemy(
  enemy: Character,
  heroes: readonly Character[],
  assumptions: Assumptions,
): EnemyChoice[] {
  const { options } = assumptions;
  return heroes
    .filter((hero) => reaches(assumptions, enemy, hero))
    .map((target) => ({
      target,
      attack: prepare(enemyAttackOn(enemy, target, options)),
      attackIfBroken: prepare(enemyAttackOnBroken(enemy, target, options)),
    }));
}

export function attackOf({ target, attack, attackIfBroken }: EnemyChoice): PreparedAttack {
  return isBroken(target) ? attackIfBroken : attack;
}

function withLeastGrit(choices: EnemyChoice[]): EnemyChoice[] {
  const least = Math.min(...choices.map(({ target }) => target.grit.value));
  return choices.filter(({ target }) => target.grit.value === least);
}

/** A pressure attacks every hero who is not out. Any other enemy picks one of them. */
export function chooseTargets(
  enemy: Character,
  choices: EnemyChoice[],
  aim: EnemyAim,
  random: RandomSource,
): EnemyChoice[] {
  const standing = choices.filter(({ target }) => !isOut(target));
  if (enemy.pressure !== null || standing.length === 0) return standing;
  const candidates = aim === "weakest" ? withLeastGrit(standing) : standing;
  const index = random.below(candidates.length);
  return candidates.slice(index, index + 1);
}
