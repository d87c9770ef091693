// Exact chances. Each side is the spread of its totals; a difficulty, or a roll already made, is `exactly` its number.
import { type Dice, FATE_DICE, type Spread } from "./dice";
import { type Exchange, hitBetween } from "./harm";
import { sum } from "./numbers";
import type { TableOptions } from "./options";
import { type Outcome, outcomeOf } from "./outcome";
import { bonusOf, type Footing, kitFor } from "./throws";

export function exactly(total: number): Spread {
  return new Map([[total, 1]]);
}

export function plus(bonus: number, dice = FATE_DICE.spread): Spread {
  return new Map([...dice].map(([total, ways]) => [total + bonus, ways]));
}

export function totalsOf(footing: Footing, options: TableOptions): Spread {
  return plus(bonusOf(footing), kitFor(footing, options).spread);
}

/** The chance of each thing that the two totals can come to. */
function chances<Result>(
  one: Spread,
  other: Spread,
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

export function chanceToTieOrBeat(totals: Spread, difficulty: number): number {
  return chances(totals, exactly(difficulty), (total) => total >= difficulty)(true);
}

export function outcomeOdds(totals: Spread, against: Spread): Record<Outcome, number> {
  const of = chances(totals, against, (total, other) => outcomeOf(total - other));
  return { failure: of("failure"), tie: of("tie"), success: of("success"), style: of("style") };
}

/** The chance of each amount of damage, from none up to the most that there can be. */
export function damageOdds(attack: Spread, defense: Spread, exchange: Exchange): number[] {
  let most = 0;
  const of = chances(attack, defense, (one, other) => {
    const { damage } = hitBetween(one, other, exchange);
    most = Math.max(most, damage);
    return damage;
  });
  return Array.from({ length: most + 1 }, (_, amount) => of(amount));
}

export function rerollOdds(first: Dice, dice = FATE_DICE.spread): { better: number; worse: number } {
  const of = chances(dice, exactly(sum(first)), (second, rolled) => Math.sign(second - rolled));
  return { better: of(1), worse: of(-1) };
}
