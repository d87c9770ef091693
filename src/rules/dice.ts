import type { Saying } from "./refusal";

export const DICE_PER_ROLL = 4;
export const FACES: readonly number[] = [-1, 0, 1];

/** What each die of one roll adds. */
export type Dice = number[];

/** Rolls a formula as Foundry reads it, and hands over the faces in order. */
export type DiceCup = (formula: string) => number[];

/** A die as it lies on the table. */
export interface Face {
  worth: number;
  /** Empty on a Fate die. */
  label: string;
  /** Rolled, but not counted. */
  aside: boolean;
}

/** In how many equally likely ways each sum comes up. */
export type Spread = ReadonlyMap<number, number>;

/** The dice of one roll. */
export interface DiceKit {
  formula: string;
  spread: Spread;
  /** What to call them. */
  words: Saying[];
  /** Absent for plain Fate dice, whose faces are what they add. */
  read?(faces: number[]): Face[];
}

/** Of the sum of this many dice, given what each side adds. */
export function spreadOf(count: number, sides: readonly number[]): Spread {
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

export const FATE_DICE: DiceKit = {
  formula: `${DICE_PER_ROLL}dF`,
  spread: spreadOf(DICE_PER_ROLL, FACES),
  words: [{ key: "Dice.fate" }],
};
