// One entry as it was written, before its kind is settled.
import { NUMBER_LIMIT } from "../../rules/engine/input";
import type { Pool } from "../../rules/model/pool";
import type { Skills } from "../../rules/model/skills";
import { type Problem, problem, type StatKind } from "./block";
import { hasColon, isKind, type Piece, startsSmall } from "./facts";
import type { NamedTrait } from "./lexicon";
import { type FindNearest, misratedAt, type Phrase, splitWhere, startsWithCount, wordsOf } from "./phrases";
import { HIGHEST_LIKELY_RATING } from "./ratings";
import { EDGE, GAP, isLabel, isUnsigned, merged } from "./tokens";

export interface Stated {
  kind: StatKind;
  heads: number;
  grit: Pool;
  resolve: Pool;
  rating: number;
  armed: boolean;
  immune: boolean;
  conditionMet: boolean;
  resistedWith: string;
  want: string;
  line: string;
  condition: string;
}

export interface Draft {
  line: number;
  name: string;
  /** The name with the number beside it, for when that is no head count: "Two Gun Pete". */
  numberedName?: string;
  /** How that number is written, if it stands beside a capitalized word. */
  titled?: Piece["form"];
  /** The name was typed as several words, the last with a capital: "Silas Briggs". */
  proper?: boolean;
  /** The kind that the heading above it gives. */
  listedAs?: StatKind;
  skills: Skills;
  traits: Record<string, { trait: NamedTrait; value: number }>;
  stated: Partial<Stated>;
  problems: Problem[];
}

export function newDraft(line: number): Draft {
  return { line, name: "", skills: {}, traits: {}, stated: {}, problems: [] };
}

export function isRated({ skills, stated }: Draft): boolean {
  return Object.keys(skills).length > 0 || "rating" in stated;
}

/** The part of an entry that a fact fills. */
export function fieldOf(piece: Piece): string {
  if (isKind(piece)) return "kind";
  if (piece.is === "skill") return piece.skill ?? "";
  if (piece.trait) return piece.trait.key;
  return piece.is === "pressure" ? "rating" : piece.is.replace("unarmed", "armed");
}

export function fieldsFor({ skills, traits, stated }: Draft, { is }: Piece): Record<string, unknown> {
  return is === "skill" ? skills : is === "trait" ? traits : stated;
}

/** The first of two different values stands. */
export function state(draft: Draft, field: string, value: unknown, at: Piece): void {
  const fields = fieldsFor(draft, at);
  if (!Object.hasOwn(fields, field)) fields[field] = value;
  else if (at.is === "skill" || JSON.stringify(fields[field]) !== JSON.stringify(value)) {
    draft.problems.push(problem("twice", at, { field }));
  }
}

function stateNumber(draft: Draft, piece: Piece, amount: Piece): void {
  const field = fieldOf(piece);
  const { value: max = 0 } = amount;
  const { left: value = max } = piece;
  const isRating = piece.is === "skill" || piece.is === "pressure";
  const lowest = isRating ? -NUMBER_LIMIT : Number(piece.is === "heads");
  const isWhole = [value, max].every(Number.isInteger) && (isRating || amount.form !== "ladder");
  const fits = isWhole && lowest <= value && value <= max && max <= NUMBER_LIMIT;
  if (!fits) draft.problems.push(problem("badNumber", piece, { lowest, highest: NUMBER_LIMIT }));
  else state(draft, field, isRating || field === "heads" ? max : { value, max }, piece);
}

function stateTrait(draft: Draft, piece: Piece, trait: NamedTrait, { value = 0 }: Piece): void {
  const { key, lowest, highest } = trait;
  if (Number.isInteger(value) && lowest <= value && value <= highest) state(draft, key, { trait, value }, piece);
  else draft.problems.push(problem("badNumber", piece, { lowest, highest }));
}

export function takeFact(draft: Draft, piece: Piece): void {
  const { is, amount, skill, trait, doubts = [] } = piece;
  draft.problems.push(...doubts);
  if (is === "heads" && /^X ?\d/.test(piece.text) && piece.gap === GAP.space && draft.name && !isRated(draft)) {
    // "Agent X9".
    draft.numberedName ??= `${draft.name} ${piece.text}`;
    draft.titled ??= "digits";
    draft.proper = true;
  }
  if (amount && trait) stateTrait(draft, piece, trait, amount);
  else if (amount) stateNumber(draft, piece, amount);
  else if (isKind(piece)) state(draft, "kind", is, piece);
  else if (isLabel(piece)) draft.problems.push(problem("unrated", piece));
  else state(draft, fieldOf(piece), skill ?? (is === "unarmed") === !!piece.denied, piece);
}

function takeCount(draft: Draft, count: Piece): void {
  draft.problems.push(...(count.doubts ?? []));
  stateNumber(draft, { ...count, is: "heads" }, count);
}

const NO_SKILL = /^(.{0,2}|everything|else|others?|rest|all|any|are|with|for|per|page|age)$/;

/** The skill that some words were meant for, if they look like one at all. */
function meantSkill(part: Phrase, words: Phrase, nearest: FindNearest): string | undefined {
  if (words.some(isLabel) || (words.length > 2 && words.length === part.length)) return undefined;
  const guesses = words.slice(0, 3).map(({ key }) => nearest(key));
  const [rating, another] = part.filter(({ is }) => is === "number");
  // "Room 4" on a line of its own rates nothing.
  const isFigure =
    !!rating &&
    isUnsigned(rating) &&
    ((part[0] ?? EDGE).gap >= GAP.line || (rating.value ?? 0) > HIGHEST_LIKELY_RATING);
  const looksRated =
    rating &&
    !another &&
    !isFigure &&
    words.length < 3 &&
    !words.some(({ key, text }) => NO_SKILL.test(key) && /^[a-z]/i.test(text));
  return (guesses.find(({ close }) => close) ?? (looksRated ? guesses.at(-1) : undefined))?.key;
}

/** Words inside an entry that state nothing. Each is reported, unless it is a count or a pressure's rating on its own. */
export function takeLeftovers(draft: Draft, phrase: Phrase, nearest: FindNearest): void {
  const rates = phrase.some((piece) => piece.is === "number");
  const parts = splitWhere(phrase, (piece) => piece.gap >= GAP.clause && (rates || nearest(piece.key).close));
  for (const part of parts) {
    const whole = { ...merged(part), text: wordsOf(part) };
    const words = part.filter(({ is }) => is !== "number");
    const isAlone = part.length === 1 && words.length === 0;
    const { heads, kind } = draft.stated;
    const isUnrated = !isRated(draft);
    if (isAlone && isUnrated && kind === "pressure")
      stateNumber(draft, { ...whole, is: "pressure", amount: whole }, whole);
    else if (isAlone && isUnrated && isUnsigned(whole) && heads === undefined) takeCount(draft, whole);
    else if (words.length === 0) draft.problems.push(problem("strayNumber", whole));
    else {
      const meant = meantSkill(part, words, nearest);
      draft.problems.push(
        meant ? { ...problem("unknownSkill", whole), nearest: meant } : problem("notUnderstood", whole),
      );
    }
  }
}

/** "dock toughs" becomes "Dock Toughs". A name with a capital in it, or in quotes, stays as it is. */
function nameIn(phrase: Phrase): string {
  const first = phrase[0] ?? EDGE;
  const name = wordsOf(phrase, /(?:~ ?|[<{[(@$"“‘']+)$/.exec(first.before)?.[0]);
  if (first.is === "quote" || name !== name.toLowerCase()) return name;
  return name.replace(/^\p{L}|(?<= )(?!(?:an?|the|of|and|in|with|from)\b)\p{L}/gu, (letter) => letter.toUpperCase());
}

function isParted({ gap, before }: Piece): boolean {
  return gap !== GAP.space && gap !== GAP.line && /[\s,|;:]/.test(before);
}

/** Where the first part that looks like a rating begins: "Provoke 4", "Great Provoke", "Graet Science!". */
function ratingAt(words: Phrase, introduces: boolean): number {
  // "Provoke: 4" is one part.
  const [, ...parts] = splitWhere(
    words,
    (piece, index) =>
      isParted(piece) &&
      !(piece.is === "number" && piece.gap === GAP.link && (words[index + 1] ?? EDGE).gap > GAP.space),
  );
  const rating = parts.find((part) => {
    const [first = EDGE, last = EDGE] = [part[0], part.at(-1)];
    // The colon after "Voss, Master of Lore:" closes a name. "Voss (p. 12):" holds none.
    if (introduces) return last.is === "number" && startsSmall(first);
    return first.form === "ladder" || last.is === "number" || part.some(({ is }) => is === "skill");
  });
  return rating ? words.indexOf(rating[0] ?? EDGE) : -1;
}

/** A name goes on past a comma in "Ashby, Earl of Kent", but not into a description, a count or a misspelled skill. */
function nameLength(words: Phrase, nearest: FindNearest): number {
  const misrated = misratedAt(words, nearest);
  const introduces = hasColon(words.at(-1) ?? EDGE);
  const rating = ratingAt(words, introduces);
  const end = words.findIndex((piece, index) => {
    const next = words[index + 1] ?? EDGE;
    if (index === 0) return false;
    if (index === misrated || index === rating || (index + 1 === misrated && piece.gap > GAP.space)) return true;
    if (!isParted(piece)) return false;
    const isAlone = next.gap > GAP.space;
    if (isAlone && (piece.is === "number" || (piece.is === "word" && nearest(piece.key).close))) return true;
    return words[index - 1]?.is === "quote" || (startsSmall(piece) && !introduces && !/and|&/.test(piece.before));
  });
  return end < 0 ? words.length : end;
}

/** Starts an entry from the words in front of its facts. */
export function draftNamed(head: Phrase, nearest: FindNearest): Draft {
  const [first = EDGE] = head;
  const draft = newDraft(first.line);
  const labelled = head.length > 1 && isKind(first) && hasColon(first);
  if (labelled) takeFact(draft, first);
  const words = head.slice(Number(labelled));
  const start = startsWithCount(words) ? (words.length > 2 && words[1]?.is === "times" ? 2 : 1) : 0;
  const end = start + nameLength(words.slice(start), nearest);
  const name = words.slice(start, end);
  draft.name = nameIn(name);
  if (start > 0) takeCount(draft, words[0] ?? EDGE);
  if (start === 1 && name[0]?.is !== "quote" && "heads" in draft.stated)
    draft.numberedName = nameIn(words.slice(0, end));
  if (start > 0 && !words.slice(0, 2).some(startsSmall)) draft.titled = words[0]?.form;
  draft.proper = name.length > 1 && !startsSmall(name.at(-1) ?? EDGE);
  // "4 armed guards".
  const arms = name.slice(0, -1).find(({ is }) => is === "armed" || is === "unarmed");
  if (arms) takeFact(draft, arms);
  takeLeftovers(draft, words.slice(end), nearest);
  return draft;
}
