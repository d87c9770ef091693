// Words inside an entry that are neither its name nor a stat.
import { type Problem, problem } from "./block";
import { addHeadCount, type Draft, isRated, setNumber } from "./draft";
import { splitWhere, textOf } from "./phrases";
import { HIGHEST_LIKELY_RATING } from "./ratings";
import type { Suggest } from "./suggestions";
import { firstOf, GAP, isUnsigned, merged, type Phrase, takesNumber, type Token } from "./token";

const NEVER_A_SKILL = /^(.{0,2}|everything|else|others?|rest|all|any|are|with|for|per|page|age)$/;

/** One or two words, and one number that could be their rating. */
function looksRated(part: Phrase, words: Phrase): boolean {
  const [number, another] = part.filter(({ type }) => type === "number");
  if (!number || another || words.length > 2) return false;
  // "Room 4" on a line of its own rates nothing.
  const isUnlikely = firstOf(part).gap >= GAP.line || (number.value ?? 0) > HIGHEST_LIKELY_RATING;
  if (isUnsigned(number) && isUnlikely) return false;
  return !words.some(({ key, text }) => NEVER_A_SKILL.test(key) && /^[a-z]/i.test(text));
}

/** The skill that some words were meant for, if they look like one at all. */
function intendedSkill(part: Phrase, words: Phrase, suggest: Suggest): string | undefined {
  if (words.some(takesNumber) || (words.length > 2 && words.length === part.length)) return undefined;
  const suggestions = words.slice(0, 3).map(({ key }) => suggest(key));
  const close = suggestions.find((suggestion) => suggestion.close);
  if (close) return close.key;
  return looksRated(part, words) ? suggestions.at(-1)?.key : undefined;
}

function problemWith(part: Phrase, whole: Token, suggest: Suggest): Problem {
  const words = part.filter(({ type }) => type !== "number");
  if (words.length === 0) return problem("strayNumber", whole);
  const nearest = intendedSkill(part, words, suggest);
  return nearest ? { ...problem("unknownSkill", whole), nearest } : problem("notUnderstood", whole);
}

/** Reports each part of the phrase, except a lone number that can be a head count or a pressure's rating. */
export function addLeftovers(draft: Draft, phrase: Phrase, suggest: Suggest): void {
  const hasNumber = phrase.some(({ type }) => type === "number");
  const parts = splitWhere(phrase, ({ gap, key }) => gap >= GAP.clause && (hasNumber || suggest(key).close));
  for (const part of parts) {
    const whole = { ...merged(part), text: textOf(part) };
    const isUsableNumber = part.length === 1 && whole.type === "number" && !isRated(draft);
    if (isUsableNumber && draft.stated.kind === "pressure") {
      setNumber(draft, { ...whole, type: "pressure", amount: whole }, whole);
    } else if (isUsableNumber && isUnsigned(whole) && draft.stated.heads === undefined) {
      addHeadCount(draft, whole);
    } else {
      draft.problems.push(problemWith(part, whole, suggest));
    }
  }
}
