// Step 2: pairs skills and pools with their numbers, which may come before or after them.
import { problem } from "./block";
import { joinCounts } from "./counts";
import { shareRatings } from "./shared-ratings";
import {
  BOUNDARY,
  continuesInWords,
  firstOf,
  followsWord,
  GAP,
  isCount,
  isPool,
  isUnsigned,
  lacksNumber,
  lastOf,
  merged,
  takesNumber,
  type Token,
  tokenAt,
  withProblem,
} from "./token";

export const HIGHEST_LIKELY_RATING = 8;
const LOWEST_ON_LADDER = -2;

/** One rating from a ladder word and a number, in either order. Where they differ, the number wins. */
function combinedRating(one: Token, other: Token, whole: Token): Token {
  const { value = 0 } = one.form === "ladder" ? other : one;
  const rating: Token = { ...whole, type: "number", form: "signed", value };
  return one.value === other.value ? rating : withProblem(rating, problem("disagree", whole, { rating: value }));
}

/** "Good (+3)" or "+3 (Good)". */
function isRatingWrittenTwice(token: Token, next: Token, afterNext: Token): boolean {
  const isAdjacent = next.gap <= GAP.link || (next.gap === GAP.line && next.before.endsWith("("));
  if (!isAdjacent) return false;
  if (token.form === "ladder") return next.form === "signed" || (next.form === "digits" && !takesNumber(afterNext));
  if (token.form !== "signed" || next.form !== "ladder") return false;
  return next.before.includes("(") || (token.value === next.value && !takesNumber(afterNext));
}

/** "x4". */
function isMultiplier(token: Token, next: Token, afterNext: Token): boolean {
  return token.type === "times" && next.form === "digits" && next.gap === GAP.space && !isCount(next, afterNext);
}

/** Makes one token of "Good (+3)", "+3 (Good)" and "x4". */
function joinNumbers(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokenAt(tokens, at);
    const next = tokenAt(tokens, at + 1);
    const afterNext = tokenAt(tokens, at + 2);
    if (isRatingWrittenTwice(token, next, afterNext)) {
      joined.push(combinedRating(token, next, merged([token, next])));
      at++;
    } else if (isMultiplier(token, next, afterNext)) {
      joined.push({ ...merged([token, next]), type: "heads", amount: next });
      at++;
    } else {
      joined.push(token);
    }
  }
  return joined;
}

/** "one pilot", "1 pilot, Shoot +2" and "2 occult scholars" count people, and rate no skill. */
function countsPeople(number: Token, token: Token, next: Token): boolean {
  if (!token.skill && !token.trait) return false;
  const isOnePerson = number.value === 1 && number.gap >= GAP.line && next.gap <= GAP.clause && next.type !== "number";
  return isOnePerson || number.form === "spelled" || continuesInWords(next);
}

/** A chain is skills or pools alternating with numbers, with no comma between: "Shoot +2 Nerve +1". */
function continuesChain(tokens: Token[], at: number, numbersFollow: boolean): boolean {
  const previous = tokenAt(tokens, at - 1);
  const token = tokenAt(tokens, at);
  const next = tokenAt(tokens, at + 1);
  const isWrapped = token.gap === GAP.line && !/[,;.&]|and/i.test(token.before);
  if (token.gap > GAP.link && !isWrapped) return false;
  if (previous.type === "number") {
    if (!lacksNumber(token)) return false;
    // A number at the end of a line belongs to the skill before it.
    if (isWrapped && (numbersFollow || previous.before.endsWith("("))) return false;
    if (!isUnsigned(previous) || numbersFollow) return true;
    return token.gap === GAP.space && !countsPeople(previous, token, next);
  }
  if (token.type !== "number") return false;
  if (!isUnsigned(token)) return true;
  if (!isWrapped) return numbersFollow || !isCount(token, next);
  // At the start of a line, a plain number may be a count, a page number or a list number.
  const isPlausible = !previous.skill || (token.value ?? 0) <= HIGHEST_LIKELY_RATING;
  return numbersFollow && isPlausible && !isCount(token, next);
}

/** The index after the chain that starts at `start`. A token that starts none counts as a chain of one. */
function endOfChain(tokens: Token[], start: number): number {
  const first = tokenAt(tokens, start);
  const numbersFollow = lacksNumber(first);
  let end = start + 1;
  if (!numbersFollow && first.type !== "number") return end;
  while (continuesChain(tokens, end, numbersFollow)) end++;
  return end;
}

function withAmount(subject: Token, amount: Token, whole: Token, numberFirst: boolean): Token {
  const { type, skill, trait, sameNamedSkill } = subject;
  const rating = amount.value ?? 0;
  const { problems } = amount;
  const token: Token = { ...whole, type, skill, trait, sameNamedSkill, form: undefined, amount, numberFirst, problems };
  if (!skill) return token;
  // The dash in "Shoot - 1" may be a minus sign. That in "Shoot -3" may not be one, since the ladder stops at −2.
  const followsDash = !numberFirst && amount.form === "digits" && /\p{Pd}/u.test(amount.before);
  if (followsDash && rating > 0 && -rating >= LOWEST_ON_LADDER)
    return withProblem(token, problem("dash", whole, { rating }));
  if (rating < LOWEST_ON_LADDER && /^[-–‒]/.test(amount.text))
    return withProblem(token, problem("minus", whole, { rating }));
  return token;
}

/** Whether the first token of a chain has no partner, like the "47" of "Agent 47 Shoot +4". */
function firstIsUnpaired(chain: Token[], previous: Token, numbersCameFirst: boolean): boolean {
  const first = firstOf(chain);
  const second = tokenAt(chain, 1);
  const afterWord = followsWord(previous, first);
  const endsName = (afterWord || first.gap >= GAP.line) && first.after.includes(":");
  if (chain.length % 2 === 0) {
    // "Zeppelin Pilot: Good Shoot (+3)".
    const fourth = tokenAt(chain, 3);
    const isRatedTwice = second.form === "ladder" && second.after === " " && fourth.form === "signed";
    return endsName && isRatedTwice && !fourth.before.includes(":");
  }
  if (first.type === "number") return first.form !== "ladder" || second.gap !== GAP.space;
  return numbersCameFirst || second.gap === GAP.line || afterWord || endsName;
}

function pairChain(chain: Token[], previous: Token, numbersCameFirst: boolean): Token[] {
  const paired = firstIsUnpaired(chain, previous, numbersCameFirst) ? [firstOf(chain)] : [];
  let at = paired.length;
  while (at < chain.length) {
    // "Good Shoot (+3)" takes three tokens.
    const hasThree = tokenAt(chain, at).form === "ladder" && (chain.length - at) % 2 === 1;
    const group = chain.slice(at, at + (hasThree ? 3 : 2));
    const [first = BOUNDARY, second, third] = group;
    const whole = merged(group);
    if (!second) {
      paired.push(first);
    } else if (third) {
      paired.push(withAmount(second, combinedRating(first, third, whole), whole, false));
    } else if (first.type === "number") {
      paired.push(withAmount(second, first, whole, true));
    } else {
      // "Zeppelin Pilot (4)" may be a name and a head count.
      const mayEndName = at === 0 && !!first.skill && followsWord(previous, first);
      const mayBeCount = isUnsigned(second) && second.before.includes("(");
      const token = withAmount(first, second, whole, false);
      paired.push(mayEndName && mayBeCount ? withProblem(token, problem("asSkill", whole)) : token);
    }
    at += group.length;
  }
  return paired;
}

/** The 5 of "Grit 2/5" or "Grit 2 of 5", but not of "Grit/Resolve 2/5". */
function isPoolMaximum(token: Token, paired: Token[]): boolean {
  const pool = lastOf(paired);
  if (!isPool(pool) || !pool.amount || pool.current !== undefined) return false;
  return (
    token.form === "digits" && /^ ?(\/|of) ?$/.test(token.before) && !lacksNumber(tokenAt(paired, paired.length - 2))
  );
}

function pairUp(tokens: Token[]): Token[] {
  const paired: Token[] = [];
  // The order of the entry's last rating decides a chain that could be read either way.
  let numbersCameFirst = false;
  let at = 0;
  while (at < tokens.length) {
    const token = tokenAt(tokens, at);
    const previous = lastOf(paired);
    const isMaximum = isPoolMaximum(token, paired);
    const end = isMaximum ? at + 1 : endOfChain(tokens, at);
    if (isMaximum) {
      paired[paired.length - 1] = { ...merged([previous, token]), current: previous.amount?.value, amount: token };
    } else if (end === at + 1) {
      paired.push(token);
    } else {
      for (const pair of pairChain(tokens.slice(at, end), previous, numbersCameFirst)) paired.push(pair);
    }
    const { amount, numberFirst = false, skill } = lastOf(paired);
    if (amount && skill) numbersCameFirst = numberFirst;
    else if (token.type === "word") numbersCameFirst = false;
    at = end;
  }
  return paired;
}

function asSameNamedSkill(token: Token): Token {
  if (!token.sameNamedSkill) return token;
  return { ...token, type: "skill", skill: token.sameNamedSkill, trait: undefined, sameNamedSkill: undefined };
}

/** Where a skill has the name of a pool or a trait, "Grit +2" and "Fair Grit" are the skill, and "Grit 2" is not. */
function resolveSameName(token: Token, index: number, tokens: Token[]): Token {
  if (!token.sameNamedSkill || !token.amount || token.current !== undefined) return token;
  if (!isUnsigned(token.amount)) return asSameNamedSkill(token);
  const neighbors = [tokenAt(tokens, index - 1), tokenAt(tokens, index + 1)];
  const isAmongUnsignedSkills = neighbors.some(({ skill, amount }) => skill && amount && isUnsigned(amount));
  return isAmongUnsignedSkills ? withProblem(token, problem("notAsSkill", token)) : token;
}

export function findRatings(tokens: Token[]): Token[] {
  // Only a skill can follow "resisted with".
  const resolved = tokens.map((token, index) =>
    tokens[index - 1]?.type === "resistedWith" ? asSameNamedSkill(token) : token,
  );
  const paired = pairUp(joinNumbers(joinCounts(resolved)));
  return shareRatings(paired).map(resolveSameName);
}
