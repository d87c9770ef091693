import type { Character } from "../../rules/model/character";
import { PLAIN_OPTIONS, type TableOptions } from "../../rules/model/options";

/** The skills that heroes attack with: physical ones; those and the mental ones that fit the enemy; or any. */
export const HERO_ATTACKS = ["physical", "fitting", "any"] as const;
export type HeroAttacks = (typeof HERO_ATTACKS)[number];

/** Whom enemies attack: any standing hero, or the one with the least Grit left. */
export const ENEMY_AIMS = ["spread", "weakest"] as const;
export type EnemyAim = (typeof ENEMY_AIMS)[number];

export interface Assumptions {
  options: TableOptions;
  heroAttacks: HeroAttacks;
  enemyAim: EnemyAim;
  /** Heroes reroll dice below their average that missed or let a hit through, while their chips last. */
  chips: boolean;
  /** By an immune horror's uuid, the first round in which it can be harmed. Never, if it is not listed. */
  conditionRounds: Readonly<Record<string, number>>;
  /** By a pressure's uuid, the uuids of the heroes whom it does not reach. */
  beyondReach: Readonly<Record<string, readonly string[]>>;
  /** A fight that is still going after this many rounds is unfinished. */
  roundLimit: number;
  fights: number;
  seed: number;
}

export const USUAL_ASSUMPTIONS: Assumptions = {
  options: PLAIN_OPTIONS,
  heroAttacks: "fitting",
  enemyAim: "spread",
  chips: false,
  conditionRounds: {},
  beyondReach: {},
  roundLimit: 20,
  fights: 10_000,
  seed: 1931,
};

function requireCount(name: string, value: number): void {
  if (!Number.isInteger(value) || value < 1)
    throw new RangeError(`${name} must be a whole number from 1 up, not ${value}.`);
}

export function withUsualAssumptions(changes: Partial<Assumptions>): Assumptions {
  const assumptions = { ...USUAL_ASSUMPTIONS, ...changes };
  requireCount("fights", assumptions.fights);
  requireCount("roundLimit", assumptions.roundLimit);
  for (const round of Object.values(assumptions.conditionRounds)) requireCount("The round of a condition", round);
  return assumptions;
}

export function reaches({ beyondReach }: Assumptions, pressure: Character, hero: Character): boolean {
  return !beyondReach[pressure.uuid]?.includes(hero.uuid);
}
