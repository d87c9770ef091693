// Which phrase in front of some stats is a name, and which only label or describe.
import { isProse, startsWithCount, startsWithUnknownRating } from "./phrases";
import type { Suggest } from "./suggestions";
import {
  BOUNDARY,
  firstOf,
  GAP,
  hasColon,
  isKind,
  isUnsigned,
  lastOf,
  type Phrase,
  startsLowercase,
  type Token,
} from "./token";

const SUBHEADING_WORD = new RegExp(
  "^(?:attacks?|defends?|defen[cs]es?|offen[cs]e|resists?|rolls?|uses|fights|physical|mental|social|combat|melee|ranged|" +
    "best|top|peak|main|primary|secondary|others?|also|skills?|stats|ratings|pools|stress|health|motivation|and)$",
);

/** "Attack:", "Other skills:" or "They defend with": more about the current entry. */
export function isSubheading(phrase: Phrase): boolean {
  const [first = BOUNDARY, second = BOUNDARY] = phrase;
  const startsWithPronoun = /^(he|she|it|they)$/.test(first.key) && startsLowercase(second) && second.gap === GAP.space;
  return startsWithPronoun || phrase.every(({ key }) => SUBHEADING_WORD.test(key));
}

/** Only the first word has a capital, and it is no count. */
function isSentenceCase(phrase: Phrase): boolean {
  return !startsLowercase(firstOf(phrase)) && startsLowercase(lastOf(phrase)) && !startsWithCount(phrase);
}

/** "Sneaking past them is Prowl +3", as against "Rask has Prowl +3". */
export function isClause(phrase: Phrase, next: Token): boolean {
  return firstOf(phrase).gap < GAP.line && isSentenceCase(phrase) && /^ \p{L}[\p{L} ]*$/u.test(next.before);
}

/** "The Mad Scientist" or "Mad scientist and inventor". */
function isEpithet(phrase: Phrase): boolean {
  return isSentenceCase(phrase) || (/^(the|an?)$/.test(firstOf(phrase).key) && !startsWithCount(phrase));
}

function mayHaveEpithet(phrase: Phrase, afterText: boolean): boolean {
  const first = firstOf(phrase);
  const last = lastOf(phrase);
  const isHeading = first.before.includes("#") || hasColon(last) || isKind(last) || last.type === "number";
  if (isHeading || isEpithet(phrase) || isProse(phrase)) return false;
  return !afterText || first.gap === GAP.block;
}

/** A capitalized number, such as "Seven", can be a name. */
function isLoneNumber([first = BOUNDARY, second]: Phrase): boolean {
  return !second && isUnsigned(first) && !/^\p{Lu}/u.test(first.text);
}

/** Of the phrases before the stat `next`, the one most like a name. `afterText` is true if they follow a text label. */
export function likeliestName(
  phrases: Phrase[],
  next: Token,
  afterText: boolean,
  suggest: Suggest,
): Phrase | undefined {
  const candidates = phrases.filter(
    (phrase) => !startsWithUnknownRating(phrase, suggest) && !isLoneNumber(phrase) && !isSubheading(phrase),
  );
  const last = candidates.at(-1);
  if (last === phrases.at(-1) && next.gap < GAP.sentence) return last;

  const lineStarts = candidates.filter((phrase) => firstOf(phrase).gap >= GAP.line);
  const lastLineStart = lineStarts.at(-1);
  if (!lastLineStart) return last;
  if (lastOf(lastLineStart).line === next.line) return lastLineStart;

  const at = lineStarts.findLastIndex((phrase) => !isProse(phrase));
  const name = lineStarts[at];
  const above = lineStarts[at - 1];
  if (!name) return lastLineStart;
  // A pressure's own name is often "The" something.
  const mayDescribeAbove = next.type !== "pressure" && firstOf(name).gap === GAP.line && isEpithet(name);
  return above && mayDescribeAbove && mayHaveEpithet(above, afterText) ? above : name;
}
