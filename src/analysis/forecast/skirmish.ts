// One fight, played out. Who would attack whom with what is worked out once; each play then only rolls and counts.
import { actionsPerRound, isBroken, isOut } from "../../rules/characters/character";
import type { Character } from "../../rules/model/character";
import type { Side } from "../../rules/model/fight";
import type { PoolName } from "../../rules/model/pool";
import { shrugsOff } from "../../rules/rolls/harm";
import { type Assumptions, reaches } from "./assumptions";
import { enduranceUnder, enemyAttackOn, enemyAttackOnBroken, heroAttacksOn } from "./attacks";
import { type Blow, blowFrom } from "./blows";
import { meanAttacksToEmpty } from "./means";
import type { Luck } from "./random";

export interface Ending {
  /** Null if the fight reached the limit on rounds. */
  winner: Side | null;
  rounds: number;
}

interface Opening {
  target: Character;
  attack: Blow;
  /** By what is left in the pool, the mean number of attacks that empty it. Filled in as it is needed. */
  effort: number[];
}

interface Threat {
  target: Character;
  attack: Blow;
  onceBroken: Blow;
}

export function isBeaten(enemy: Character): boolean {
  return isOut(enemy) || isBroken(enemy);
}

/** A copy with only what a fight depends on. Every copy has one shape, which keeps the inner loop fast. */
export function fighterFrom(character: Character): Character {
  const {
    uuid,
    name,
    img,
    kind,
    skills,
    grit,
    resolve,
    chips,
    armed,
    immune,
    pressure,
    resistedWith,
    skillList,
    house,
    notes,
  } = character;
  return {
    uuid,
    name,
    img,
    kind,
    skills,
    chips,
    armed,
    immune,
    pressure,
    resistedWith,
    skillList,
    house,
    notes,
    grit: { value: grit.value, max: grit.max },
    resolve: { value: resolve.value, max: resolve.max },
    ledger: [],
    holdings: [],
    knacks: [],
    wounds: [],
    allowance: 0,
    benched: false,
    defendsAutomatically: true,
  };
}

function effortOf({ target, attack, effort }: Opening): number {
  const left = target[attack.pool].value;
  return (effort[left] ??= meanAttacksToEmpty(left, attack.damage));
}

function easiest(openings: readonly Opening[]): Opening | undefined {
  let best: Opening | undefined;
  for (const opening of openings) {
    if (isBeaten(opening.target) || shrugsOff(opening.target, opening.attack.pool)) continue;
    if (!best || effortOf(opening) < effortOf(best)) best = opening;
  }
  return best;
}

export class Skirmish {
  /** As the latest play left them. */
  readonly heroes: readonly Character[];
  readonly #enemies: readonly Character[];
  readonly #starts: readonly { fighter: Character; start: Character }[];
  readonly #heroTurns: readonly { hero: Character; openings: Opening[] }[];
  readonly #enemyTurns: readonly { enemy: Character; threats: Threat[] }[];
  /** Those whose hits do not simply come off a pool, with the hits that they have taken in this play. */
  readonly #enduring = new Map<
    Character,
    Record<PoolName, number[]> & { left(pool: PoolName, hits: number[]): number }
  >();

  constructor(
    heroes: readonly Character[],
    opposition: readonly Character[],
    private readonly assumed: Assumptions,
  ) {
    const { options } = assumed;
    this.heroes = heroes.map(fighterFrom);
    const units = opposition.map(fighterFrom);
    this.#enemies = units.filter(({ pressure }) => pressure === null);
    this.#starts = [...this.heroes, ...units].map((fighter) => ({ fighter, start: fighterFrom(fighter) }));
    for (const { fighter, start } of this.#starts) {
      const endure = enduranceUnder(options, fighter);
      if (endure)
        this.#enduring.set(fighter, { left: (pool, hits) => endure(start, pool, hits), grit: [], resolve: [] });
    }
    this.#heroTurns = this.heroes.map((hero) => ({
      hero,
      openings: this.#enemies.flatMap((target) =>
        heroAttacksOn(hero, target, assumed.heroAttacks, options).map((attack) => ({
          target,
          attack: blowFrom(attack),
          effort: [],
        })),
      ),
    }));
    this.#enemyTurns = units.map((enemy) => ({
      enemy,
      threats: this.heroes
        .filter((hero) => reaches(assumed, enemy, hero))
        .map((target) => ({
          target,
          attack: blowFrom(enemyAttackOn(enemy, target, options)),
          onceBroken: blowFrom(enemyAttackOnBroken(enemy, target, options)),
        })),
    }));
  }

  play(luck: Luck): Ending {
    this.#reset();
    let rounds = 0;
    while (!this.#winner() && rounds < this.assumed.roundLimit) {
      this.#meetConditions(++rounds);
      this.#heroesAct(luck);
      if (!this.#winner()) this.#enemiesAct(luck);
    }
    return { winner: this.#winner(), rounds };
  }

  #reset(): void {
    for (const taken of this.#enduring.values()) [taken.grit, taken.resolve] = [[], []];
    for (const { fighter, start } of this.#starts) {
      fighter.grit.value = start.grit.value;
      fighter.resolve.value = start.resolve.value;
      fighter.chips = start.chips;
      fighter.immune = start.immune;
    }
  }

  #winner(): Side | null {
    if (this.heroes.every(isOut)) return "enemies";
    return this.#enemies.length > 0 && this.#enemies.every(isBeaten) ? "heroes" : null;
  }

  #meetConditions(round: number): void {
    for (const enemy of this.#enemies) {
      if (enemy.immune && this.assumed.conditionRounds[enemy.uuid] === round) enemy.immune = false;
    }
  }

  #heroesAct(luck: Luck): void {
    for (const { hero, openings } of this.#heroTurns) {
      for (let actions = actionsPerRound(hero); actions > 0; actions--) {
        const opening = easiest(openings);
        if (opening) this.#exchange(hero, opening.attack.attack(luck), opening.attack, opening.target, luck);
      }
    }
  }

  #enemiesAct(luck: Luck): void {
    for (const { enemy, threats } of this.#enemyTurns) {
      for (let actions = isBeaten(enemy) ? 0 : actionsPerRound(enemy); actions > 0; actions--) {
        const standing = threats.filter(({ target }) => !isOut(target));
        if (standing.length === 0) break;
        const aimedAt = enemy.pressure === null ? this.#aim(standing, luck) : standing;
        let total: number | undefined;
        for (const { target, attack, onceBroken } of aimedAt) {
          const blow = isBroken(target) ? onceBroken : attack;
          this.#exchange(enemy, (total ??= blow.attack(luck)), blow, target, luck);
        }
      }
    }
  }

  #aim(standing: Threat[], luck: Luck): Threat[] {
    const gritOf = ({ target }: Threat): number => target.grit.value;
    const least = this.assumed.enemyAim === "weakest" ? Math.min(...standing.map(gritOf)) : null;
    const candidates = least === null ? standing : standing.filter((threat) => gritOf(threat) === least);
    const index = luck.below(candidates.length);
    return candidates.slice(index, index + 1);
  }

  #exchange(attacker: Character, total: number, blow: Blow, target: Character, luck: Luck): void {
    const harmed = target[blow.pool];
    if (harmed.value === 0) return;
    const defense = blow.defend(luck);
    let damage = blow.damageOf(total, defense);
    if (damage === 0 && this.#paysToReroll(attacker, total < blow.usualAttack))
      damage = blow.damageOf(blow.attack(luck), defense);
    else if (damage > 0 && this.#paysToReroll(target, defense < blow.usualDefense))
      damage = blow.damageOf(total, blow.defend(luck));
    if (damage === 0) return;
    const taken = this.#enduring.get(target);
    taken?.[blow.pool].push(damage);
    harmed.value = taken ? taken.left(blow.pool, taken[blow.pool]) : Math.max(0, harmed.value - damage);
  }

  #paysToReroll(roller: Character, rolledLow: boolean): boolean {
    if (!this.assumed.chips || !rolledLow || roller.chips < 1) return false;
    roller.chips--;
    return true;
  }
}
