// One number for a list of skills or pools: "Good: Deceit, Nerve", "Shoot and Nerve +2".
import { problem } from "./block";
import {
  BOUNDARY,
  continuesInWords,
  firstOf,
  followsWord,
  GAP,
  isPool,
  isUnsigned,
  lacksNumber,
  lastOf,
  merged,
  type Token,
  tokenAt,
  withProblem,
} from "./token";

function continuesList({ gap, before }: Token): boolean {
  return gap <= GAP.clause || (gap === GAP.line && /[,&/]|and/i.test(before));
}

function followsAnd({ before }: Token): boolean {
  return /[&/+]|and/i.test(before);
}

/** Two skills, two traits or two pools. */
function canShare(one: Token, other: Token): boolean {
  const both = [one, other];
  return (
    both.every(({ skill, sameNamedSkill }) => skill ?? sameNamedSkill) ||
    both.every(({ trait }) => trait) ||
    both.every(isPool)
  );
}

/** Gives every token of the list the number before the list or the one after it, if either fits. */
function withSharedAmount(list: Token[], previous: Token, next: Token, afterNext: Token): Token[] {
  const first = firstOf(list);
  const sharesPrevious = previous.numberFirst && canShare(first, previous) && continuesList(first);
  const sharesNext =
    !next.numberFirst && canShare(lastOf(list), next) && continuesList(next) && !next.before.includes(":");
  const earlier = sharesPrevious ? previous.amount : undefined;
  const later = sharesNext ? next.amount : undefined;
  // "Shoot | +2", from a table.
  const isInNextCell = next.type === "number" && next.gap <= GAP.sentence && afterNext.gap > GAP.space;

  let amount = earlier;
  if (isInNextCell) amount = next;
  else if (later && (!earlier || followsAnd(next))) amount = later;
  if (!amount) return list;

  const isCertain = amount === later ? followsAnd(next) && !earlier : !later;
  const rating = amount.value ?? 0;
  return list.map((token) => {
    const rated = { ...token, amount };
    return isCertain ? rated : withProblem(rated, problem("shared", token, { rating }));
  });
}

function canBeListed(tokens: Token[], at: number): boolean {
  return (
    lacksNumber(tokenAt(tokens, at)) &&
    !continuesInWords(tokenAt(tokens, at + 1)) &&
    tokenAt(tokens, at - 1).type !== "resistedWith"
  );
}

/** The skills or pools without numbers that are listed from `start`; none if the first may be part of a name. */
function listAt(tokens: Token[], start: number, previous: Token): Token[] {
  const first = tokenAt(tokens, start);
  const mayBeName =
    previous === BOUNDARY || followsWord(previous, first) || (isUnsigned(previous) && first.gap === GAP.space);
  if (!canBeListed(tokens, start) || (mayBeName && !followsAnd(tokenAt(tokens, start + 1)))) return [];
  let end = start + 1;
  while (canBeListed(tokens, end) && canShare(first, tokenAt(tokens, end)) && continuesList(tokenAt(tokens, end)))
    end++;
  return tokens.slice(start, end);
}

/** In "Great Pilot, Nerve +2" the number changes sides, so "Great Pilot" may be a name. */
function mayBeRatedName(token: Token, next: Token): boolean {
  if (!token.skill || !next.skill) return false;
  const changesSides = token.numberFirst === true && next.numberFirst === false;
  return changesSides && token.gap >= GAP.line && next.gap < GAP.sentence;
}

export function shareRatings(tokens: Token[]): Token[] {
  const result: Token[] = [];
  let at = 0;
  while (at < tokens.length) {
    const previous = lastOf(result);
    const list = listAt(tokens, at, previous);
    if (list.length === 0) {
      const token = tokenAt(tokens, at);
      result.push(
        mayBeRatedName(token, tokenAt(tokens, at + 1)) ? withProblem(token, problem("asSkill", token)) : token,
      );
      at++;
      continue;
    }
    at += list.length;
    const next = tokenAt(tokens, at);
    for (const token of withSharedAmount(list, previous, next, tokenAt(tokens, at + 1))) result.push(token);
    const last = lastOf(result);
    if (last.amount === next) {
      // The number was a token of its own, which now becomes part of the last one listed.
      result[result.length - 1] = (next.problems ?? []).reduce(withProblem, merged([last, next]));
      at++;
    }
  }
  return result;
}
