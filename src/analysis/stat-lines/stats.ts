// Step 3: which tokens are stats. "Armed", "horror" and "line" are when alone, but not inside a name or a sentence.
import { type Problem, problem } from "./block";
import { headerAt, isListNumber, isPageNumber } from "./page-layout";
import type { Suggest } from "./suggestions";
import {
  BOUNDARY,
  continuesInWords,
  followsWord,
  GAP,
  hasColon,
  isCount,
  isKind,
  isTextLabel,
  isUnsigned,
  lastOf,
  merged,
  startsLowercase,
  takesNumber,
  type Token,
  tokenAt,
} from "./token";
import { withAnswer, withCheckBox } from "./yes-no";

/** Whether a word such as "wants" or "line" introduces free text here. */
function actsAsTextLabel(previous: Token, token: Token, next: Token): boolean {
  const afterWord = followsWord(previous, token);
  if (hasColon(token) || /^[ *]*[\t\p{Pd}]/u.test(token.after))
    return previous !== BOUNDARY && !(afterWord && next.amount);
  if (next.type === "quote") return true;
  if (token.type === "line") return !afterWord && /^(will|wont|would|never|no|not)$/.test(next.key);
  if (token.key === "wants") {
    const isInName = afterWord && !startsLowercase(token);
    return previous !== BOUNDARY && !isInName && next.gap !== GAP.clause;
  }
  return token.type === "condition" && /\s/.test(token.text);
}

/** At the start of a line, a skill or a kind may be a name or a heading: "Pilot: Shoot +2", "Mooks". */
function mayBeHeading(token: Token): boolean {
  if (token.gap < GAP.line) return false;
  return hasColon(token) || (isKind(token) && (token.gap === GAP.block || token.key.endsWith("s")));
}

function isStat(previous: Token, token: Token, next: Token): boolean {
  if (token.amount) return true;
  if (isTextLabel(token)) return actsAsTextLabel(previous, token, next);
  const afterWord = followsWord(previous, token) || (isUnsigned(previous) && token.gap === GAP.space);
  const modifiesNext = next.gap === GAP.space && !next.amount && (takesNumber(next) || isKind(next));
  if (modifiesNext || (continuesInWords(next) && !/^(with|to)$/.test(next.key))) return false;
  if (token.type === "armed" || token.type === "unarmed") return true;
  if (token.type === "immune" || token.type === "conditionMet") return !afterWord || startsLowercase(token);
  if (!isKind(token) && !takesNumber(token)) return false;
  return !afterWord && !mayBeHeading(token) && previous !== BOUNDARY;
}

/** A bullet with no space after it is tokenized as a sign: "-4 gunmen". */
function withoutBullet(token: Token, next: Token, suggest: Suggest): Token {
  if (token.form !== "signed" || token.gap < GAP.line || !/^([-–]|\+ )\d/.test(token.text)) return token;
  const text = token.text.replace(/^\D+/, "");
  const count: Token = { ...token, form: "digits", value: Number(text), text, gap: GAP.block };
  return isCount(count, next) && !suggest(next.key).close ? count : token;
}

/** Sets `isStat` on each token, and leaves out the page layout. */
export function findStats(source: Token[], suggest: Suggest): { tokens: Token[]; problems: Problem[] } {
  const tokens: Token[] = [];
  const problems: Problem[] = [];
  // The punctuation that the next token takes over from a page or list number.
  let inherited: Pick<Token, "gap" | "before"> | undefined;
  let lastListNumber = 0;
  for (let at = 0; at < source.length; at++) {
    const previous = lastOf(tokens);
    const next = tokenAt(source, at + 1);
    const token = withoutBullet({ ...withCheckBox(tokenAt(source, at)), ...inherited }, next, suggest);
    inherited = undefined;
    const answered = withAnswer(token, next, tokenAt(source, at + 2));
    const header = headerAt(source, at);
    const inOrder = token.value === lastListNumber + 1 || (token.value === 1 && token.gap >= GAP.line);
    if (header.length > 0) {
      // Skills as column headings mean that ratings are lost.
      problems.push(problem(header.some(({ skill }) => skill) ? "notUnderstood" : "skipped", merged(header)));
      at += header.length - 1;
    } else if (isPageNumber(token, next)) {
      problems.push(problem("skipped", token));
      if (startsLowercase(next)) inherited = { gap: GAP.line, before: token.before.replace(/\n.*/s, "\n") };
    } else if (isListNumber(previous, token, next, inOrder) && !(isTextLabel(next) && hasColon(next))) {
      // Out of order, it may have been something else.
      if (!inOrder) problems.push(problem("skipped", token));
      lastListNumber = token.value ?? 0;
      inherited = { gap: GAP.block, before: "\n" };
    } else if (answered) {
      tokens.push({ ...answered, isStat: true });
      at++;
    } else if (token.type === "resistedWith" && next.skill && !next.amount) {
      tokens.push({ ...merged(source.slice(at, at + 2)), skill: next.skill, isStat: true });
      at++;
    } else {
      token.isStat = isStat(previous, token, next);
      tokens.push(token);
    }
  }
  return { tokens, problems };
}
