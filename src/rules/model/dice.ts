import type { LocalizedText } from "./text";

/** What each die of one roll adds. */
export type Dice = number[];

/** Rolls a formula as Foundry reads it, and returns the faces in order. */
export type DiceRoller = (formula: string) => number[];

/** One rolled die. */
export interface DieResult {
  /** What it adds to the total. */
  worth: number;
  /** Empty on a Fate die. */
  label: string;
  /** Rolled, but not counted. */
  aside: boolean;
}

/** In how many equally likely ways each sum comes up. */
export type Distribution = ReadonlyMap<number, number>;

/** The dice of one roll. */
export interface DiceSpec {
  formula: string;
  distribution: Distribution;
  /** Their description in the interface. */
  words: LocalizedText[];
  /** Absent for plain Fate dice, whose faces are what they add. */
  read?(faces: number[]): DieResult[];
}
