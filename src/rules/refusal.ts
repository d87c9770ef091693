export type RefusalValues = Record<string, string | number>;

/** Why a command cannot be carried out: the name of a message, and what fills its blanks. */
export interface Refusal {
  reason: string;
  values: RefusalValues;
}

/** A message for people to read: `FM.<key>`, and what fills its blanks. */
export interface Saying {
  key: string;
  values?: RefusalValues;
}

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: string, values: RefusalValues) {
    super(reason);
    this.refusal = { reason, values };
  }
}

export function refuse(reason: string, values: RefusalValues = {}): never {
  throw new Refused(reason, values);
}

/** No rating, difficulty or modifier is anywhere near this; a number beyond it is a slip of the hand. */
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

/** Text that a person typed, trimmed. */
export function someText(value: unknown, limit = NAME_LIMIT): string {
  const text = typeof value === "string" ? value.trim() : "";
  if (text === "") refuse("noText");
  return text.length > limit ? refuse("textTooLong", { length: text.length, limit }) : text;
}

/** The same, where it may be left out. */
export function optionalText(value: unknown, limit = NAME_LIMIT): string {
  return String(value ?? "").trim() && someText(value, limit);
}
