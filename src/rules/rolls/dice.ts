import type { DiceSpec, DieResult, Distribution } from "../model/dice";

export const DICE_PER_ROLL = 4;
export const FATE_FACES: readonly number[] = [-1, 0, 1];

/** Of the sum of this many dice, given what each side adds. */
export function distributionOf(count: number, sides: readonly number[]): Distribution {
  let ways = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<number, number>();
    for (const [total, times] of ways) {
      for (const side of sides) next.set(total + side, (next.get(total + side) ?? 0) + times);
    }
    ways = next;
  }
  return ways;
}

export function readFateDice(faces: number[]): DieResult[] {
  return faces.map((worth) => ({ worth, label: "", aside: false }));
}

export const FATE_DICE: DiceSpec = {
  formula: `${DICE_PER_ROLL}dF`,
  distribution: distributionOf(DICE_PER_ROLL, FATE_FACES),
  words: [{ key: "Dice.fate" }],
};
