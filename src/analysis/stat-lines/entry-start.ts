// Whether a phrase starts a new entry, or belongs to the current one.
import { type Draft, hasField, isRated } from "./draft";
import { isClause } from "./names";
import { endsSentence, isProse, startsWithCount, startsWithUnknownRating, unknownRatingAt } from "./phrases";
import type { Suggest } from "./suggestions";
import {
  firstOf,
  GAP,
  hasColon,
  isKind,
  isTextLabel,
  lastOf,
  type Phrase,
  startsLowercase,
  type Token,
  tokenAt,
} from "./token";

/** How many tokens ahead are examined in deciding whether a phrase is a name. */
const LOOKAHEAD = 24;

/** The stats from `start` up to the next sentence or free text. */
export function statsAhead(tokens: Token[], start: number): Token[] {
  const ahead = tokens.slice(start, start + LOOKAHEAD);
  const end = ahead.findIndex(
    (token, index) => !token.isStat && (token.gap >= GAP.sentence || isTextLabel(tokenAt(ahead, index - 1))),
  );
  return (end < 0 ? ahead : ahead.slice(0, end)).filter(({ isStat }) => isStat);
}

/** How stats would fit an entry. They are `doubtful` if they add skills to one that has some already. */
export function fitOfStats(draft: Draft, stats: Token[]): "fits" | "doubtful" | "conflicts" {
  if (stats.some((stat) => hasField(draft, stat))) return "conflicts";
  if (!isRated(draft)) return "fits";
  // These are written before an entry's ratings.
  if (isKind(firstOf(stats)) || stats.some(({ type }) => type === "pressure" || type === "heads")) return "conflicts";
  return stats.some(({ type }) => type === "skill") ? "doubtful" : "fits";
}

/** For a possible name with stats after it. `draft` is the current entry; `afterText` is true after a text label. */
export function startsEntry(name: Phrase, stats: Token[], draft: Draft | undefined, afterText: boolean): boolean {
  if (!draft) return true;
  const first = firstOf(name);
  const last = lastOf(name);
  const next = firstOf(stats);
  const fit = fitOfStats(draft, stats);
  const startsSentence = first.gap >= GAP.sentence;
  const statsFollowAtOnce = next.gap < GAP.sentence && next.line === last.line;
  const isMarkedAsName = startsWithCount(name) || hasColon(last) || first.type === "quote";

  if (afterText && !startsSentence) return startsWithCount(name) && fit !== "fits";
  if (fit === "conflicts" && startsSentence) return true;
  if (isRated(draft) && isClause(name, next)) return false;
  if (first.gap < GAP.line || /,\s*$/.test(first.before)) {
    const standsOut = statsFollowAtOnce && !startsLowercase(first) && (startsSentence || fit === "conflicts");
    return fit !== "fits" && (isMarkedAsName || standsOut);
  }
  if (fit !== "fits") return true;
  if (isMarkedAsName && (!afterText || statsFollowAtOnce)) return true;
  if (first.gap === GAP.block) {
    const isTitle = !isProse(name) && !isTextLabel(next) && isRated(draft);
    return statsFollowAtOnce || isTitle;
  }
  return statsFollowAtOnce && (afterText ? endsSentence(first.before) : !startsLowercase(first));
}

export function isHeading(phrase: Phrase): boolean {
  const first = firstOf(phrase);
  const isLoneKind = phrase.length === 1 && isKind(first);
  return first.before.includes("#") || (first.gap >= GAP.line && (hasColon(lastOf(phrase)) || isLoneKind));
}

/** A phrase with no stats after it is still an entry if it has a count, or a name and then an unknown rating. */
export function startsEntryWithoutStats(phrase: Phrase, draft: Draft | undefined, suggest: Suggest): boolean {
  const startsLine = firstOf(phrase).gap >= GAP.line;
  const isCounted = startsWithCount(phrase) && !isHeading(phrase) && !isProse(phrase);
  if (isCounted && (startsLine || !draft || !isRated(draft))) return true;
  const rating = unknownRatingAt(phrase, suggest);
  if (!draft) return rating >= 0;
  if (!startsLine || rating <= 0 || startsWithUnknownRating(phrase, suggest)) return false;
  const hasSeparateName = phrase.slice(1, rating + 1).some(({ gap, type }) => gap > GAP.space && type !== "number");
  return hasSeparateName || isRated(draft);
}

/** A paragraph's first line, or one such as "Room 4", above the next entry's name. */
export function isTitleAbove(phrase: Phrase, name: Phrase | undefined): boolean {
  const first = firstOf(phrase);
  if (!name || first.line >= firstOf(name).line || isProse(phrase)) return false;
  const isNumbered = first.gap === GAP.line && phrase.length === 2 && lastOf(phrase).form === "digits";
  return first.gap === GAP.block || isNumbered;
}
