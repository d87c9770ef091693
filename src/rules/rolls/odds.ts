// Exact chances. Each side is the spread of its totals; a difficulty, or a roll already made, is `exactly` its number.
import { sum } from "../engine/numbers";
import type { Dice, Distribution } from "../model/dice";
import type { TableOptions } from "../model/options";
import type { Outcome, RollModifiers } from "../model/roll";
import { FATE_DICE } from "./dice";
import { type AttackDetails, hitBetween } from "./harm";
import { bonusOf, diceSpecFor } from "./modifiers";
import { outcomeOf } from "./outcome";

export function exactly(total: number): Distribution {
  return new Map([[total, 1]]);
}

export function plus(bonus: number, dice = FATE_DICE.distribution): Distribution {
  return new Map([...dice].map(([total, ways]) => [total + bonus, ways]));
}

export function totalsOf(modifiers: RollModifiers, options: TableOptions): Distribution {
  return plus(bonusOf(modifiers), diceSpecFor(modifiers, options).distribution);
}

/** The chance of each thing that the two totals can come to. */
function chances<Result>(
  one: Distribution,
  other: Distribution,
  resultOf: (one: number, other: number) => Result,
): (result: Result) => number {
  const found = new Map<Result, number>();
  for (const [total, ways] of one) {
    for (const [against, theirWays] of other) {
      const result = resultOf(total, against);
      found.set(result, (found.get(result) ?? 0) + ways * theirWays);
    }
  }
  const all = sum([...found.values()]);
  return (result) => (found.get(result) ?? 0) / all;
}

export function chanceToTieOrBeat(totals: Distribution, difficulty: number): number {
  return chances(totals, exactly(difficulty), (total) => total >= difficulty)(true);
}

export function outcomeOdds(totals: Distribution, against: Distribution): Record<Outcome, number> {
  const of = chances(totals, against, (total, other) => outcomeOf(total - other));
  return { failure: of("failure"), tie: of("tie"), success: of("success"), style: of("style") };
}

/** The chance of each amount of damage, from none up to the most that there can be. */
export function damageOdds(attack: Distribution, defense: Distribution, exchange: AttackDetails): number[] {
  let most = 0;
  const of = chances(attack, defense, (one, other) => {
    const { damage } = hitBetween(one, other, exchange);
    most = Math.max(most, damage);
    return damage;
  });
  return Array.from({ length: most + 1 }, (_, amount) => of(amount));
}

export function rerollOdds(first: Dice, dice = FATE_DICE.distribution): { better: number; worse: number } {
  const of = chances(dice, exactly(sum(first)), (second, rolled) => Math.sign(second - rolled));
  return { better: of(1), worse: of(-1) };
}
