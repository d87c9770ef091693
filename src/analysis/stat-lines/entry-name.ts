// Splits the phrase that starts an entry into a kind, a head count, a name and leftovers: "Mooks: 4 armed guards, tired".
import { addHeadCount, addStat, type Draft, newDraft } from "./draft";
import { addLeftovers } from "./leftovers";
import { splitWhere, startsWithCount, textOf, unknownRatingAt } from "./phrases";
import type { Suggest } from "./suggestions";
import { firstOf, GAP, hasColon, isKind, lastOf, type Phrase, startsLowercase, type Token, tokenAt } from "./token";

const OPENING_MARKS = /(?:~ ?|[<{[(@$"“‘']+)$/;
const LETTER_TO_CAPITALIZE = /^\p{L}|(?<= )(?!(?:an?|the|of|and|in|with|from)\b)\p{L}/gu;

/** "dock toughs" becomes "Dock Toughs". A name with a capital in it, or in quotes, stays as it is. */
function nameIn(phrase: Phrase): string {
  const first = firstOf(phrase);
  const name = textOf(phrase, OPENING_MARKS.exec(first.before)?.[0]);
  if (first.type === "quote" || name !== name.toLowerCase()) return name;
  return name.replace(LETTER_TO_CAPITALIZE, (letter) => letter.toUpperCase());
}

function followsSeparator({ gap, before }: Token): boolean {
  return gap !== GAP.space && gap !== GAP.line && /[\s,|;:]/.test(before);
}

/** Where the first part after the name that looks like a rating begins: "Provoke 4", "Great Provoke"; or −1. */
function ratingAt(words: Phrase, endsInColon: boolean): number {
  const [, ...parts] = splitWhere(words, (token, index) => {
    // "Provoke: 4" is one part.
    const endsRating = token.type === "number" && token.gap === GAP.link && tokenAt(words, index + 1).gap > GAP.space;
    return followsSeparator(token) && !endsRating;
  });
  const rating = parts.find((part) => {
    const endsInNumber = lastOf(part).type === "number";
    // All of "Voss, Master of Lore:" is the name, but the page in "Voss (p. 12):" is not.
    if (endsInColon) return endsInNumber && startsLowercase(firstOf(part));
    return firstOf(part).form === "ladder" || endsInNumber || part.some(({ type }) => type === "skill");
  });
  return rating ? words.indexOf(firstOf(rating)) : -1;
}

/** A name goes on past a comma in "Ashby, Earl of Kent", but not into a description, a count or a misspelled skill. */
function nameLength(words: Phrase, suggest: Suggest): number {
  const unknownRating = unknownRatingAt(words, suggest);
  const endsInColon = hasColon(lastOf(words));
  const rating = ratingAt(words, endsInColon);
  const end = words.findIndex((token, index) => {
    if (index === 0) return false;
    if (index === unknownRating || index === rating) return true;
    if (index + 1 === unknownRating && token.gap > GAP.space) return true;
    if (!followsSeparator(token)) return false;
    const isAlone = tokenAt(words, index + 1).gap > GAP.space;
    if (isAlone && (token.type === "number" || (token.type === "word" && suggest(token.key).close))) return true;
    if (tokenAt(words, index - 1).type === "quote") return true;
    return startsLowercase(token) && !endsInColon && !/and|&/.test(token.before);
  });
  return end < 0 ? words.length : end;
}

/** In tokens: 1 for "4 guards", 2 for "4 x guards". */
function countLength(words: Phrase): number {
  if (!startsWithCount(words)) return 0;
  return words.length > 2 && tokenAt(words, 1).type === "times" ? 2 : 1;
}

export function startDraft(phrase: Phrase, suggest: Suggest): Draft {
  const first = firstOf(phrase);
  const draft = newDraft(first.line);
  const startsWithKind = phrase.length > 1 && isKind(first) && hasColon(first);
  if (startsWithKind) addStat(draft, first);

  const words = startsWithKind ? phrase.slice(1) : phrase;
  const start = countLength(words);
  const end = start + nameLength(words.slice(start), suggest);
  const name = words.slice(start, end);
  draft.name = nameIn(name);
  draft.isProperName = name.length > 1 && !startsLowercase(lastOf(name));
  if (start > 0) {
    const count = firstOf(words);
    addHeadCount(draft, count);
    const mayBeInName = start === 1 && firstOf(name).type !== "quote" && "heads" in draft.stated;
    if (mayBeInName) draft.numberedName = nameIn(words.slice(0, end));
    if (!words.slice(0, 2).some(startsLowercase)) draft.nameNumberForm = count.form;
  }
  // "4 armed guards".
  const armed = name.slice(0, -1).find(({ type }) => type === "armed" || type === "unarmed");
  if (armed) addStat(draft, armed);
  addLeftovers(draft, words.slice(end), suggest);
  return draft;
}
