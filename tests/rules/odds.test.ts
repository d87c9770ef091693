import { describe, expect, test } from "vitest";
import { meanAttacksToEmpty, meanDamage } from "../../src/analysis/forecast/means";
import { PLAIN_OPTIONS } from "../../src/rules/model/options";
import { ladderWord } from "../../src/rules/rolls/ladder";
import { chanceToTieOrBeat, damageOdds, exactly, outcomeOdds, plus, rerollOdds } from "../../src/rules/rolls/odds";
import { outcomeOf } from "../../src/rules/rolls/outcome";

// Listed one by one, and so independently of the way that the rules count them.
const FACES = [-1, 0, 1];
const ROLLS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => [a, b, c, d]))));
const SUMS = ROLLS.map(([a, b, c, d]) => a + b + c + d);
const DIFFERENCES = SUMS.flatMap((mine) => SUMS.map((theirs) => mine - theirs));
const share = (values, holds) => values.filter(holds).length / values.length;
const EDGES = Array.from({ length: 25 }, (_, index) => index - 12);
const dealing = (flatDamage) => ({
  harm: { pool: "grit", flatDamage },
  response: { unharmable: false },
  options: PLAIN_OPTIONS,
});
const opposedBy = (edge, flatDamage = null) => damageOdds(plus(edge), plus(0), dealing(flatDamage));
const upToThree = (odds) => [...odds, 0, 0, 0].slice(0, Math.max(4, odds.length));

describe("the ladder", () => {
  test("has a word for −2 to +8, and says when a total is off either end", () => {
    expect([-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(ladderWord)).toEqual([
      "below",
      "terrible",
      "poor",
      "mediocre",
      "average",
      "fair",
      "good",
      "great",
      "superb",
      "fantastic",
      "epic",
      "legendary",
      "beyond",
    ]);
  });

  test("turns a margin into one of four outcomes", () => {
    expect([-1, 0, 1, 2, 3, 9].map(outcomeOf)).toEqual(["failure", "tie", "success", "success", "style", "style"]);
  });
});

describe("known answers", () => {
  test("rolls of 81 that tie or beat a difficulty", () => {
    expect([-2, -1, 0, 1, 2, 3].map((gap) => chanceToTieOrBeat(plus(2), 2 + gap))).toEqual(
      [76, 66, 50, 31, 15, 5].map((n) => n / 81),
    );
  });

  test("the dice land on −1 to +1 in 51 of 81 rolls", () => {
    expect(chanceToTieOrBeat(plus(0), -1) - chanceToTieOrBeat(plus(0), 2)).toBeCloseTo(51 / 81, 12);
  });

  test("mean damage is 0.818 between equals, and 1.739 for an attacker two higher", () => {
    expect(meanDamage(opposedBy(0))).toBeCloseTo(0.818, 3);
    expect(meanDamage(opposedBy(2))).toBeCloseTo(1.739, 3);
  });

  test("a pressure of +4 against +3 deals 1.261 a round, and Resolve 6 lasts 5.30 rounds", () => {
    expect(meanDamage(opposedBy(1))).toBeCloseTo(1.261, 3);
    expect(meanAttacksToEmpty(6, opposedBy(1))).toBeCloseTo(5.3, 2);
  });
});

describe("against all 81 rolls", () => {
  test.each(EDGES)("each outcome at an edge of %i", (edge) => {
    expect(SUMS).toHaveLength(81);
    expect(chanceToTieOrBeat(plus(edge), 0)).toBe(share(SUMS, (dice) => dice + edge >= 0));
    for (const [opposed, values] of [
      [false, SUMS],
      [true, DIFFERENCES],
    ]) {
      expect(outcomeOdds(plus(edge), opposed ? plus(0) : exactly(0))).toEqual({
        failure: share(values, (dice) => dice + edge < 0),
        tie: share(values, (dice) => dice + edge === 0),
        success: share(values, (dice) => [1, 2].includes(dice + edge)),
        style: share(values, (dice) => dice + edge >= 3),
      });
    }
  });

  test.each(EDGES)("each amount of damage at an edge of %i", (edge) => {
    const capped = (margins) =>
      [0, 1, 2, 3].map((n) => share(margins, (margin) => Math.max(0, Math.min(3, margin)) === n));
    const margins = DIFFERENCES.map((dice) => dice + edge);
    expect(upToThree(opposedBy(edge))).toEqual(capped(margins));
    expect(upToThree(opposedBy(edge, 2))).toEqual([share(margins, (m) => m <= 0), 0, share(margins, (m) => m > 0), 0]);
    expect(upToThree(damageOdds(exactly(edge), plus(0), dealing(null)))).toEqual(
      capped(SUMS.map((dice) => edge - dice)),
    );
  });

  test("the chances that a reroll does better or worse", () => {
    for (const [index, first] of ROLLS.entries()) {
      expect(rerollOdds(first)).toEqual({
        better: share(SUMS, (dice) => dice > SUMS[index]),
        worse: share(SUMS, (dice) => dice < SUMS[index]),
      });
    }
  });
});
