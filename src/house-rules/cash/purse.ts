// What a hero has to pay with: boxes that are not yet spent, and room for debts.
import { ratingOf } from "../../rules/characters/character";
import { skillLike } from "../../rules/characters/skills";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Character } from "../../rules/model/character";
import type { Table } from "../../rules/model/table";

export const MOST_BOXES = 4;
export const DEBT_SIZES = ["mild", "moderate", "severe"] as const;
export type DebtSize = (typeof DEBT_SIZES)[number];
export const DEBT_WORTH: Record<DebtSize, number> = { mild: 2, moderate: 4, severe: 6 };
const CONTACTS_FOR_SECOND_MILD = 3;

export interface Debt {
  size: DebtSize;
  name: string;
}

/** For the table: how many boxes everyone has. */
export const UNLOCKED = new RuleStateKey<number>("cashBoxes");
/** On a hero: the worth of a box that they have spent. */
export const SPENT = new RuleStateKey<number>("cashSpent");
export const OWED = new RuleStateKey<Debt>("cashDebt");

export function boxesUnlocked(table: Table): number {
  return UNLOCKED.latest(table.records()) ?? 0;
}

export function boxesOf(hero: Character, table: Table): { worth: number; spent: boolean }[] {
  const spent = SPENT.records(hero.notes).map(({ value }) => value);
  return Array.from({ length: boxesUnlocked(table) }, (_, index) => ({
    worth: index + 1,
    spent: spent.includes(index + 1),
  }));
}

export function hasBox(hero: Character, box: number, table: Table): boolean {
  return boxesOf(hero, table).some(({ worth, spent }) => worth === box && !spent);
}

export function debtsOf({ notes }: Character): (Debt & { id: string })[] {
  return OWED.records(notes).map(({ id, value }) => ({ id, ...value }));
}

/** `promised` are debts on an open bill, which count as well as those that the hero already owes. */
export function hasRoomFor(hero: Character, size: DebtSize, promised: readonly Debt[]): boolean {
  const contacts = skillLike(hero.skillList, "contacts");
  const isConnected = contacts !== undefined && ratingOf(hero, contacts) >= CONTACTS_FOR_SECOND_MILD;
  const room = size === "mild" && isConnected ? 2 : 1;
  return [...debtsOf(hero), ...promised].filter((debt) => debt.size === size).length < room;
}
