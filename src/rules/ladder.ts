import { amended } from "./house/points";
import type { TableOptions } from "./options";

const WORDS = [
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
] as const;
const LOWEST = -2;

export type LadderWord = (typeof WORDS)[number] | "below" | "beyond";

/** Every number that has a word of its own, lowest first. */
export const RUNGS: readonly number[] = WORDS.map((_, index) => LOWEST + index);

export function ladderWord(value: number): LadderWord {
  return WORDS[value - LOWEST] ?? (value < LOWEST ? "below" : "beyond");
}

export interface Ladder {
  /** The difficulties to choose from, lowest first. */
  rungs: readonly number[];
  /** The difficulty that is the usual test of this rating, where that is not the rating itself. */
  par?(rating: number): number;
  /** The key of its word, under `FM`. */
  word(value: number): string;
}

export function ladderOf(options: Partial<TableOptions>): Ladder {
  return amended<Ladder>(
    options,
    { rungs: RUNGS, word: (value) => `Ladder.${ladderWord(value)}` },
    (rule) => rule.ladder,
  );
}
