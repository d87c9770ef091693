import { applyHouseRules } from "../engine/registry";
import type { TableOptions } from "../model/options";
import type { Ladder } from "../model/skills";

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

export function ladderOf(options: TableOptions): Ladder {
  return applyHouseRules<Ladder>(
    options,
    { rungs: RUNGS, word: (value) => `Ladder.${ladderWord(value)}` },
    (rule) => rule.ladder,
  );
}
