// Exact chances. Each side is a distribution of totals. Use `exactly` for a difficulty or a roll already made.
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

/** Returns the chance of each result that `resultOf` can give for the two totals. */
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
  const chanceOf = chances(totals, against, (total, other) => outcomeOf(total - other));
  return { failure: chanceOf("failure"), tie: chanceOf("tie"), success: chanceOf("success"), style: chanceOf("style") };
}

/** The chance of each amount of damage, from none up to the most that there can be. */
export function damageOdds(attack: Distribution, defense: Distribution, details: AttackDetails): number[] {
  let most = 0;
  const chanceOf = chances(attack, defense, (one, other) => {
    const { damage } = hitBetween(one, other, details);
    most = Math.max(most, damage);
    return damage;
  });
  return Array.from({ length: most + 1 }, (_, amount) => chanceOf(amount));
}

export function rerollOdds(first: Dice, dice = FATE_DICE.distribution): { better: number; worse: number } {
  const chanceOf = chances(dice, exactly(sum(first)), (second, rolled) => Math.sign(second - rolled));
  return { better: chanceOf(1), worse: chanceOf(-1) };
}
