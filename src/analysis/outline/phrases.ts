// Small pieces that several kinds of entry share: lists, notes in brackets, and yes or no.
import type { Entry } from "./entries";
import type { Conditional } from "./model";

/** Without the full stop, quotation marks and dashes that may stand around a name. */
export function trimmed(text: string): string {
  const start = text.search(/[^\s.,;:–—-]/);
  let end = text.length;
  while (end > start && /[\s.,;:–—-]/.test(text.charAt(end - 1))) end -= 1;
  return start < 0 ? "" : text.slice(start, end).replace(/^["“](.*)["”]$/, "$1");
}

export function capitalized(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/**
 * Splits at commas and semicolons, but not inside brackets. With a semicolon, commas belong to the names. A bar or a
 * raised dot is a semicolon. "A net, a stove and a rope" is three things, but "a net, block and tackle" is two.
 */
export function splitList(whole: string): string[] {
  const text = whole.replace(/ [|·•] /g, "; ");
  const listed = text.includes(";") ? text : text.replace(/(, [^,()]{1,120}) and (?=an? [^,]*$)/, "$1, ");
  const parts = listed.match(text.includes(";") ? /(?:\([^()]*\)|[^;])+/g : /(?:\([^()]*\)|[^,])+/g) ?? [];
  return parts.map((part) => trimmed(part).replace(/^and /, "")).filter(Boolean);
}

export function valuesOf({ value, isListed }: Entry): string[] {
  return isListed ? [trimmed(value)] : splitList(value);
}

export interface Bracketed extends Conditional {
  /** What is left. */
  text: string;
  /** From "(in Shed, Barge)". */
  zones: string[];
  /** Those of the `words` that were there. */
  marks: string[];
}

/** Takes out the brackets that start with "if", "unless", "in" or one of `words`. Any others are part of the text. */
export function withoutBrackets(whole: string, words: readonly string[] = []): Bracketed {
  const found: Omit<Bracketed, "text"> = { zones: [], marks: [] };
  const text = whole.replace(/ ?[([]([^()[\]]*)[)\]]/g, (brackets, inside: string) => {
    const [, before = inside, word, name = ""] = /^(.*?)(?:^|[,;] ?)(if not|if|unless) (.+)$/i.exec(inside) ?? [];
    const pieces = before.split(/[,;]/).map(trimmed).filter(Boolean);
    const marks = pieces.map((piece) => piece.toLowerCase()).filter((piece) => words.includes(piece));
    const others = pieces.filter((piece) => !marks.includes(piece.toLowerCase()));
    if (others.length > 0 && !(words.includes("in") && /^(in|on|at) /i.test(others[0] ?? ""))) return brackets;
    found.marks.push(...marks);
    found.zones.push(...others.map((zone) => zone.replace(/^(in|on|at) /i, "")));
    if (word) found.when = { name: trimmed(name), unless: word.toLowerCase() !== "if" };
    return "";
  });
  return { ...found, text: text.trim() };
}

export function yesOrNo(value: string): boolean | undefined {
  if (/^(|yes|true)$/i.test(trimmed(value))) return true;
  return /^(no|none|false)$/i.test(trimmed(value)) ? false : undefined;
}

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/** For a regular expression. */
export const COUNT = `\\d{1,4}|${NUMBERS.join("|")}`;

export function countIn(word: string | undefined): number {
  if (!word || /^an?$/i.test(word)) return 1;
  return NUMBERS.indexOf(word.toLowerCase()) + 1 || Number(word);
}

export const SECRET = /^(?:secret|hidden|gm(?:['’]s)?(?: eyes)? only|for the gm)$/i;
