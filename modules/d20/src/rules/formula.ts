// Damage and healing as people write them, such as "2d6 + 3".
import type { CommandContext } from "field-manual-1931";
import { refuse, sum } from "./engine";

export interface Formula {
  dice: { count: number; sides: number }[];
  flat: number;
}

export interface Rolled {
  /** Tidied. */
  formula: string;
  faces: number[];
  total: number;
  /** What the dice alone could have shown. */
  highest: number;
}

export const FORMULA_LIMITS = { dice: 100, sides: 100, flat: 999 };
const LONGEST_TEXT = 200;
const PART = String.raw`(?:\d*d\d+|\d+)`;
const WHOLE = new RegExp(`^[+-]?${PART}(?:[+-]${PART})*$`);

/** Null unless it is a sum of dice and whole numbers, within the limits. It cannot subtract dice, or be negative. */
export function parseFormula(typed: string): Formula | null {
  if (typed.length > LONGEST_TEXT) return null;
  // Spaces go only beside a sign, so that "1d6 2" is not read as 1d62.
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/\s*([+-])\s*/g, "$1")
    .trim();
  if (!WHOLE.test(text)) return null;
  const parts = text.split(/(?=[+-])/);
  const dice = parts
    .filter((part) => part.includes("d"))
    .map((part) => {
      const [count = "", sides] = part.replace("+", "").split("d");
      return { count: count === "" ? 1 : Number(count), sides: Number(sides) };
    });
  const flat = sum(parts.filter((part) => !part.includes("d")).map(Number));
  const areDiceFine = dice.every(({ count, sides }) => count >= 1 && sides >= 2 && sides <= FORMULA_LIMITS.sides);
  const isSmall = sum(dice.map(({ count }) => count)) <= FORMULA_LIMITS.dice && Math.abs(flat) <= FORMULA_LIMITS.flat;
  const isNegative = dice.length === 0 && flat < 0;
  return areDiceFine && isSmall && !isNegative ? { dice, flat } : null;
}

export function requireFormula(text: unknown): Formula {
  return (
    parseFormula(String(text)) ??
    refuse("badFormula", { formula: String(text).slice(0, LONGEST_TEXT), ...FORMULA_LIMITS })
  );
}

export function added(one: Formula, other: Formula, times = 1): Formula {
  const counts = new Map(one.dice.map(({ sides }) => [sides, 0]));
  for (const { sides, count } of one.dice) counts.set(sides, (counts.get(sides) ?? 0) + count);
  for (const { sides, count } of other.dice) counts.set(sides, (counts.get(sides) ?? 0) + count * times);
  const dice = [...counts].map(([sides, count]) => ({ count, sides })).filter(({ count }) => count > 0);
  return { dice, flat: one.flat + other.flat * times };
}

function diceText({ dice }: Formula): string {
  return dice.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
}

export function formulaText(formula: Formula): string {
  const { dice, flat } = formula;
  if (dice.length === 0) return String(Math.max(0, flat));
  return flat === 0 ? diceText(formula) : `${diceText(formula)} ${flat < 0 ? "−" : "+"} ${Math.abs(flat)}`;
}

export function rollFormula({ rollDice }: CommandContext, formula: Formula): Rolled {
  const faces = formula.dice.length > 0 ? rollDice(diceText(formula)) : [];
  return {
    formula: formulaText(formula),
    faces,
    total: Math.max(0, sum(faces) + formula.flat),
    highest: sum(formula.dice.map(({ count, sides }) => count * sides)),
  };
}
