// Checks on the numbers and text in a command, which come from people and macros.
import { refuse } from "./refusal";
import { characterCount } from "./text";

/** No rating, difficulty or modifier is anywhere near this; a number beyond it is a typing mistake. */
export const NUMBER_LIMIT = 99;

export function wholeNumber(value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= NUMBER_LIMIT) return value;
  return refuse("notAWholeNumber", {
    value: typeof value === "string" ? `"${value}"` : String(value),
    limit: NUMBER_LIMIT,
  });
}

export function oneOf<Choice extends string>(value: unknown, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  return choice ?? refuse("unknownChoice", { value: String(value), choices: choices.join(", ") });
}

export const NAME_LIMIT = 120;

export const SENTENCE_LIMIT = 2000;
/** In UTF-16 code units. */
const LONGEST_CHARACTER = 16;

/** Text that a person typed, trimmed. */
export function requiredText(value: unknown, limit = NAME_LIMIT): string {
  const text = typeof value === "string" ? value.trim() : "";
  if (text === "") refuse("noText");
  // No real character is longer than this, so a huge text is refused without being counted.
  const length = text.length > limit * LONGEST_CHARACTER ? text.length : characterCount(text);
  return length > limit ? refuse("textTooLong", { length, limit }) : text;
}

/** The same, where it may be left out. */
export function optionalText(value: unknown, limit = NAME_LIMIT): string {
  const isBlank = String(value ?? "").trim() === "";
  return isBlank ? "" : requiredText(value, limit);
}
