import { ratingOf } from "../characters/character";
import type { RequestTerms } from "../model/card";
import type { Character } from "../model/character";
import type { Table } from "../model/table";
import { ladderOf } from "./ladder";

/** The difficulty that a request sets for this roller. */
export function difficultyFor(
  { difficulty, relative }: RequestTerms,
  roller: Character,
  skill: string,
  { options }: Table,
): number | null {
  if (difficulty === null || !relative) return difficulty;
  const rating = ratingOf(roller, skill);
  return (ladderOf(options).par?.(rating) ?? rating) + difficulty;
}
