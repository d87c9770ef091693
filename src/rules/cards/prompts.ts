// Cards that lead to a roll, and change nothing themselves.
import { type Character, ratingOf, type Who } from "../character";
import { ladderOf } from "../ladder";
import type { Table } from "../table";
import type { MoveWarning } from "../zones";
import type { CardBase } from "./base";

export interface Terms {
  /** Empty where each hero chooses. */
  skill: string;
  difficulty: number | null;
  /** The difficulty is counted from each roller's own skill. */
  relative: boolean;
}

export interface RequestCard extends CardBase, Terms {
  type: "request";
  heroes: Who[];
  /** What the roll is for. */
  reason: string;
  /** Like a defense, the roll uses no turn. */
  reaction: boolean;
}

export function difficultyFor(
  { difficulty, relative }: Terms,
  roller: Character,
  skill: string,
  { options }: Table,
): number | null {
  if (difficulty === null || !relative) return difficulty;
  const rating = ratingOf(roller, skill);
  return (ladderOf(options).par?.(rating) ?? rating) + difficulty;
}

export interface HelpCard extends CardBase {
  type: "help";
  who: Who;
  skill: string;
  helpers: Who[];
  /** The lead's latest action roll when they asked. Their next one, whatever it is, ends the call. */
  action: number;
}

export function isStillAsking({ who, action }: HelpCard, table: Table): boolean {
  return table.latestAction(who.uuid) <= action;
}

/** Tells the table what a scene offers. */
export interface BriefingCard extends CardBase {
  type: "briefing";
  place: string;
  /** Announced as a fight breaks out, rather than on arriving. */
  fighting: boolean;
  features: string[];
  zones: string[];
}

/** A move that is not free. The token has moved all the same: the table can wave it through. */
export interface MoveCard extends CardBase {
  type: "move";
  who: Who;
  from: string;
  to: string;
  warning: MoveWarning;
}
