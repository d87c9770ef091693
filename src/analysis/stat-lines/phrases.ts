// The words between facts: names, headings, sentences and mistakes.
import { hasColon, isKind, opensText, type Piece, startsSmall } from "./facts";
import type { Nearest } from "./lexicon";
import { isCount } from "./ratings";
import { ABBREVIATION, EDGE, GAP, isUnsigned, spanOf, UNFINISHED } from "./tokens";

export type Phrase = Piece[];
export type FindNearest = (word: string) => Nearest;

export function splitWhere(phrase: Phrase, starts: (piece: Piece, index: number, part: Phrase) => boolean): Phrase[] {
  const parts: Phrase[] = [];
  phrase.forEach((piece, index) => {
    const part = parts.at(-1);
    if (part && !starts(piece, index, part)) part.push(piece);
    else parts.push([piece]);
  });
  return parts;
}

export function startsWithCount([first = EDGE, second = EDGE]: Phrase): boolean {
  const inColumn = first.form === "digits" && first.gap >= GAP.line && second.gap < GAP.line && second.is === "word";
  return isCount(first, second) || inColumn || (isUnsigned(first) && second.gap === GAP.space);
}

export function endsSentence(punctuation: string): boolean {
  return /[.!?;。]/.test(punctuation);
}

export function isUnfinished(previous: Piece, piece: Piece): boolean {
  if (piece.gap !== GAP.line) return false;
  if (previous.text.length > 1 && ABBREVIATION.test(previous.key) && previous.key !== "no") return true;
  const counts = previous.form === "spelled" && previous.gap > GAP.space;
  return (UNFINISHED.test(previous.key) || counts) && /^\s*$/.test(piece.before) && previous.text !== "A";
}

export function phrasesOf(run: Phrase): Phrase[] {
  return splitWhere(run, (piece, index, phrase) => {
    const previous = run[index - 1] ?? EDGE;
    const counts = isCount(piece, run[index + 1]);
    if (piece.gap === GAP.line) {
      const wrapsName = startsWithCount(phrase) && startsSmall(piece) && !counts && /^\s*$/.test(piece.before);
      return !wrapsName && !isUnfinished(previous, piece);
    }
    // "a gang of six toughs", but not "Order of Seven Stars".
    const isGang = previous.key === "of" && startsSmall(run[index + 1] ?? EDGE);
    return piece.gap >= GAP.sentence || (counts && (piece.gap > GAP.space || isGang));
  });
}

/** Words as they were typed, with the brackets and marks that close them, and without Markdown or line breaks. */
export function wordsOf(phrase: Phrase, opening = ""): string {
  const [first = EDGE, last = EDGE] = [phrase[0], phrase.at(-1)];
  if (phrase.length === 1 && first.is === "quote") return unquote(first.text);
  const closing = /^(?:[^\s,;:|/=(\p{Pd}]| (?=\p{So}))*/u.exec(last.after)?.[0] ?? "";
  const keepsStop = /^(jr|sr)$/.test(last.key) || (/^\p{Lu}$/u.test(last.text) && last.before === ".");
  const text = (
    opening +
    spanOf(phrase) +
    closing.replace(/_/g, "").replace(keepsStop ? /^$/ : /(?<!\.)[.。](?=\**$)/, "")
  )
    .replace(/(?<=\p{Ll})- ?\n ?(?=\p{Ll})|(?<=\p{Lu})- ?\n ?(?=\p{Lu}{2})|[*`]|__/gu, "")
    .replace(/(?<=\p{L})- ?\n ?/gu, "-")
    .replace(/\s+/g, " ");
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

/** Where a rating that belongs to no known skill begins, as in "Fisticufs +2" or "Good Stealth"; or −1. */
export function misratedAt(phrase: Phrase, nearest: FindNearest): number {
  return phrase.findIndex((piece, index) => {
    const [next = EDGE, third = EDGE] = [phrase[index + 1], phrase[index + 2]];
    if (piece.form === "signed") return true;
    if (piece.form === "ladder")
      return next.is === "word" && next.gap <= GAP.link && third.gap > GAP.space && nearest(next.key).close;
    const rates = next.is === "number" && next.gap <= GAP.link && !(isUnsigned(next) && next.before.includes("("));
    return piece.is === "word" && rates && nearest(piece.key).close;
  });
}

export function isMisrated(phrase: Phrase, nearest: FindNearest): boolean {
  const at = misratedAt(phrase, nearest);
  return at === 0 || (at === 1 && phrase[1]?.form === "signed" && phrase[1].gap <= GAP.link);
}

const LONGEST_NAME_IN_WORDS = 8;

/** A description, or "Role: boss", rather than a name on a line of its own. */
export function isProse(phrase: Phrase): boolean {
  const sentence = phrase.length > 3 && endsSentence(phrase.at(-1)?.after ?? "");
  const labelled = phrase.slice(0, -1).some((piece) => hasColon(piece) && !isKind(piece));
  return sentence || labelled || phrase.length > LONGEST_NAME_IN_WORDS;
}

/** A skill's rating with no punctuation before it: "until someone beats Occult +4". */
export function isInSentence({ is, amount, before }: Piece): boolean {
  return is === "skill" && !!amount && /^[\p{L} (]+$/u.test(before);
}

/** Whether a fact in the middle of free text ends the text. "A great pilot" does not. */
export function interrupts(piece: Piece, next: Piece = EDGE): boolean {
  if (opensText(piece)) return piece.gap > GAP.space || hasColon(piece) || !startsSmall(piece);
  const complete = next.gap > GAP.space || !!next.fact;
  const { amount } = piece;
  if (amount?.form === "signed" || piece.is === "resistedWith") return true;
  if (
    amount &&
    complete &&
    (!(piece.skill ?? piece.trait) || !startsSmall(piece)) &&
    amount.form === "digits" &&
    !piece.leads
  )
    return true;
  if (!complete || piece.gap === GAP.space || (piece.gap < GAP.line && /\p{L}/u.test(piece.before))) return false;
  if (isKind(piece) && piece.gap < GAP.sentence) return !!next.fact || next.gap >= GAP.line;
  if (!amount) return !piece.skill && !/^(grit|resolve|heads|trait)$/.test(piece.is);
  return piece.gap >= GAP.sentence || !startsSmall(piece) || amount.form === "digits";
}
