import { ratingOf } from "../characters/character";
import { rollAnswering } from "../characters/history";
import type { Card, RequestCard, RequestTerms } from "../model/card";
import type { Character } from "../model/character";
import type { RollStakes } from "../model/roll";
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

/** It needed only one roll, and has had it. */
export function isTakenCareOf({ id, anyOne, heroes }: RequestCard, table: Table): boolean {
  return Boolean(anyOne) && heroes.some(({ uuid }) => rollAnswering(id, table.character(uuid)));
}

/** For a roll that answers this card. Null unless it is a request with a title, a prize or a price. */
export function stakesOf(card: Card | undefined): RollStakes | null {
  if (card?.type !== "request") return null;
  const { reason: title, prize = [], price = [] } = card;
  return title || prize.length + price.length > 0 ? { title, prize, price, given: null } : null;
}
