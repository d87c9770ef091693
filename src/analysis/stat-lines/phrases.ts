// The words between stats: names, headings, sentences and mistakes.
import type { Suggest } from "./suggestions";
import {
  ABBREVIATION,
  BOUNDARY,
  DANGLING_WORD,
  firstOf,
  GAP,
  hasColon,
  isCount,
  isKind,
  isUnsigned,
  lastOf,
  type Phrase,
  sourceOf,
  startsLowercase,
  type Token,
  tokenAt,
} from "./token";

export function splitWhere(
  phrase: Phrase,
  startsPart: (token: Token, index: number, part: Phrase) => boolean,
): Phrase[] {
  const parts: Phrase[] = [];
  phrase.forEach((token, index) => {
    const part = parts.at(-1);
    if (part && !startsPart(token, index, part)) part.push(token);
    else parts.push([token]);
  });
  return parts;
}

export function startsWithCount([first = BOUNDARY, second = BOUNDARY]: Phrase): boolean {
  const isTableCell =
    first.form === "digits" && first.gap >= GAP.line && second.gap < GAP.line && second.type === "word";
  return isCount(first, second) || isTableCell || (isUnsigned(first) && second.gap === GAP.space);
}

export function endsSentence(punctuation: string): boolean {
  return /[.!?;。]/.test(punctuation);
}

/** The token starts a line, and the line before stops at a word that cannot end anything: "Dr.", "of", "six". */
export function continuesLine(previous: Token, token: Token): boolean {
  if (token.gap !== GAP.line) return false;
  if (previous.text.length > 1 && ABBREVIATION.test(previous.key) && previous.key !== "no") return true;
  const startsCount = previous.form === "spelled" && previous.gap > GAP.space;
  return (DANGLING_WORD.test(previous.key) || startsCount) && /^\s*$/.test(token.before) && previous.text !== "A";
}

export function phrasesOf(tokens: Token[]): Phrase[] {
  return splitWhere(tokens, (token, index, phrase) => {
    const previous = tokenAt(tokens, index - 1);
    const next = tokenAt(tokens, index + 1);
    const startsCount = isCount(token, next);
    if (token.gap === GAP.line) {
      const wrapsName = startsWithCount(phrase) && startsLowercase(token) && !startsCount && /^\s*$/.test(token.before);
      return !wrapsName && !continuesLine(previous, token);
    }
    // "a gang of six toughs", but not "Order of Seven Stars".
    const isGroupOf = previous.key === "of" && startsLowercase(next);
    return token.gap >= GAP.sentence || (startsCount && (token.gap > GAP.space || isGroupOf));
  });
}

/** The brackets and marks after a phrase's last token, without the period that ends the sentence. */
function closingMarks(last: Token): string {
  const [marks = ""] = /^(?:[^\s,;:|/=(\p{Pd}]| (?=\p{So}))*/u.exec(last.after) ?? [];
  const closing = marks.replace(/_/g, "");
  // "Jr.", "U.S.".
  const keepsPeriod = /^(jr|sr)$/.test(last.key) || (/^\p{Lu}$/u.test(last.text) && last.before === ".");
  return keepsPeriod ? closing : closing.replace(/(?<!\.)[.。](?=\**$)/, "");
}

const HYPHENATION_OR_MARKDOWN = /(?<=\p{Ll})- ?\n ?(?=\p{Ll})|(?<=\p{Lu})- ?\n ?(?=\p{Lu}{2})|[*`]|__/gu;
const LINE_BREAK_AT_HYPHEN = /(?<=\p{L})- ?\n ?/gu;

/** The words as they were typed, without Markdown or line breaks. `opening` is punctuation to keep in front. */
export function textOf(phrase: Phrase, opening = ""): string {
  const first = firstOf(phrase);
  if (phrase.length === 1 && first.type === "quote") return unquote(first.text);
  const typed = opening + sourceOf(phrase) + closingMarks(lastOf(phrase));
  const text = typed.replace(HYPHENATION_OR_MARKDOWN, "").replace(LINE_BREAK_AT_HYPHEN, "-").replace(/\s+/g, " ");
  return (text.includes("(") ? text : text.replace(/\)$/, "")).trim();
}

function unquote(quotation: string): string {
  const unescape = (_all: string, code?: string, character = ""): string =>
    code ? String.fromCharCode(parseInt(code, 16)) : character;
  return quotation
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(["\\]))/g, unescape)
    .trim();
}

/** What a problem quotes of a phrase. */
export function excerptOf(phrase: Phrase): { line: number; text: string } {
  return { line: firstOf(phrase).line, text: textOf(phrase) };
}

/** Where a rating of an unknown skill begins, as in "Fisticufs +2" or "Good Stealth"; or −1. */
export function unknownRatingAt(phrase: Phrase, suggest: Suggest): number {
  return phrase.findIndex((token, index) => {
    if (token.form === "signed") return true;
    const next = tokenAt(phrase, index + 1);
    if (next.gap > GAP.link) return false;
    if (token.form === "ladder") {
      return next.type === "word" && tokenAt(phrase, index + 2).gap > GAP.space && suggest(next.key).close;
    }
    const isHeadCount = isUnsigned(next) && next.before.includes("(");
    return token.type === "word" && next.type === "number" && !isHeadCount && suggest(token.key).close;
  });
}

export function startsWithUnknownRating(phrase: Phrase, suggest: Suggest): boolean {
  const at = unknownRatingAt(phrase, suggest);
  const second = tokenAt(phrase, 1);
  return at === 0 || (at === 1 && second.form === "signed" && second.gap <= GAP.link);
}

const LONGEST_NAME_IN_WORDS = 8;

/** A description, or "Role: boss", rather than a name on a line of its own. */
export function isProse(phrase: Phrase): boolean {
  const isSentence = phrase.length > 3 && endsSentence(lastOf(phrase).after);
  const hasLabel = phrase.slice(0, -1).some((token) => hasColon(token) && !isKind(token));
  return isSentence || hasLabel || phrase.length > LONGEST_NAME_IN_WORDS;
}
