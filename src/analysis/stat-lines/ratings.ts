// Step 2: skills and pools meet their numbers, which may come before or after them, or be shared.
import { type Problem, problem } from "./block";
import { joinCounts } from "./counts";
import { EDGE, GAP, isLabel, isUnsigned, merged, type Token } from "./tokens";

export interface Item extends Token {
  /** The number that a skill, pool or count was given. */
  amount?: Token;
  /** The number came first. */
  leads?: boolean;
  /** The 2 of "Grit 2/5". */
  left?: number;
  /** Reported only if the item turns out to be a fact, and not part of a name or a sentence. */
  doubts?: Problem[];
}

export const HIGHEST_LIKELY_RATING = 8;
const LADDER_FOOT = -2;

export function touchesWord(token: Token, next: Token): boolean {
  return token.is === "word" && next.gap === GAP.space;
}

export function goesOnInWords(next: Token = EDGE): boolean {
  return touchesWord(next, next);
}

/** The number in "4 gunmen" or "4 armed guards". */
export function isCount(token: Token, next: Token = EDGE): boolean {
  const adjoins = next.gap === GAP.space || (next.gap === GAP.line && token.form === "spelled");
  return isUnsigned(token) && adjoins && /^(word|quote|times|(un)?armed|mook|horror)$/.test(next.is);
}

function doubted<Kind extends Item>(item: Kind, ...doubts: (Problem | false)[]): Kind {
  return { ...item, doubts: [...(item.doubts ?? []), ...doubts.filter((doubt) => doubt !== false)] };
}

/** A ladder word with its number. Where they differ the number stands. */
function agreed(one: Item, other: Item, whole: Token): Item {
  const { value = 0 } = one.form === "ladder" ? other : one;
  const rating: Item = { ...whole, is: "number", form: "signed", value };
  return doubted(rating, one.value !== other.value && problem("disagree", whole, { rating: value }));
}

/** Makes one item of "Good (+3)", "+3 (Good)" and "x4". */
function joinNumbers(tokens: Token[]): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [token = EDGE, next = EDGE, third = EDGE] = tokens.slice(at, at + 3);
    const same = token.value === next.value;
    const near = next.gap <= GAP.link || (next.gap === GAP.line && next.before.endsWith("("));
    const wordFirst =
      token.form === "ladder" && (next.form === "signed" || (next.form === "digits" && !isLabel(third)));
    const numberFirst =
      next.form === "ladder" && token.form === "signed" && (next.before.includes("(") || (same && !isLabel(third)));
    const multiplies =
      token.is === "times" && next.form === "digits" && next.gap === GAP.space && !isCount(next, third);
    if (near && (wordFirst || numberFirst)) items.push(agreed(token, next, merged(tokens.slice(at, ++at + 1))));
    else if (multiplies) items.push({ ...merged(tokens.slice(at, ++at + 1)), is: "heads", amount: next });
    else items.push(token);
  }
  return items;
}

function isBare(item: Item): boolean {
  return isLabel(item) && !item.amount;
}

/** Whether the item at `at` carries on a chain of labels and numbers with no comma in it. */
function carriesOn(items: Item[], at: number, labelFirst: boolean): boolean {
  const [previous = EDGE, item = EDGE, next = EDGE] = [items[at - 1], items[at], items[at + 1]];
  const wrapped = item.gap === GAP.line && !/[,;.&]|and/i.test(item.before);
  if (item.gap > GAP.link && !wrapped) return false;
  if (previous.is === "number") {
    // A number that closed its line was the last label's.
    if (!isBare(item) || (wrapped && (labelFirst || previous.before.endsWith("(")))) return false;
    if (!isUnsigned(previous) || labelFirst) return true;
    // "one pilot", "1 pilot, Shoot +2" and "2 occult scholars" name somebody.
    const isOne = previous.value === 1 && previous.gap >= GAP.line && next.gap <= GAP.clause && next.is !== "number";
    return (
      item.gap === GAP.space &&
      !((item.skill ?? item.trait) && (isOne || previous.form === "spelled" || goesOnInWords(next)))
    );
  }
  if (item.is !== "number") return false;
  if (!isUnsigned(item)) return true;
  // At the start of a line, a plain number may be a count, a page number or a place in a list.
  const plausible = !previous.skill || (item.value ?? 0) <= HIGHEST_LIKELY_RATING;
  return wrapped ? labelFirst && plausible && !isCount(item, next) : labelFirst || !isCount(item, next);
}

function rated(label: Item, amount: Item, whole: Token, leads: boolean): Item {
  const { is, skill, trait, namesake } = label;
  const value = amount.value ?? 0;
  // "Shoot - 1" may mean either; the ladder stops at −2.
  const dashed =
    !leads && !!skill && amount.form === "digits" && value > 0 && value <= 2 && /\p{Pd}/u.test(amount.before);
  const isOffLadder = !!skill && value < LADDER_FOOT && /^[-–‒]/.test(amount.text);
  const item: Item = { ...whole, is, skill, trait, namesake, form: undefined, amount, leads, doubts: amount.doubts };
  return doubted(
    item,
    dashed && problem("dash", whole, { rating: value }),
    isOffLadder && problem("minus", whole, { rating: value }),
  );
}

/** Whether the first of a chain is the one left over, as "47" is in "Agent 47 Shoot +4". */
function firstIsSpare(chain: Item[], previous: Item, numbersLead: boolean): boolean {
  const [first = EDGE, second = EDGE, , fourth = EDGE] = chain;
  const mayBeName = touchesWord(previous, first) || first.gap >= GAP.line;
  // "Zeppelin Pilot: Good Shoot (+3)".
  const endsName = mayBeName && first.after.includes(":");
  const restatesWord = second.form === "ladder" && second.after === " " && fourth.form === "signed";
  if (chain.length % 2 === 0) return endsName && restatesWord && !fourth.before.includes(":");
  if (first.is === "number") return first.form !== "ladder" || second.gap !== GAP.space;
  return numbersLead || second.gap === GAP.line || touchesWord(previous, first) || endsName;
}

function pairChain(chain: Item[], paired: Item[], numbersLead: boolean): void {
  const previous = paired.at(-1) ?? EDGE;
  let at = Number(firstIsSpare(chain, previous, numbersLead));
  paired.push(...chain.slice(0, at));
  while (at < chain.length) {
    const [one = EDGE, other, third] = chain.slice(at, at + 3);
    // "Good Shoot (+3)".
    const both = one.form === "ladder" && (chain.length - at) % 2 === 1 ? third : undefined;
    const whole = merged(chain.slice(at, (at += both ? 3 : 2)));
    if (!other) paired.push(one);
    else if (one.is === "number") paired.push(rated(other, both ? agreed(one, both, whole) : one, whole, !both));
    else {
      // "Zeppelin Pilot (4)".
      const unsure =
        !!one.skill &&
        one === chain[0] &&
        touchesWord(previous, one) &&
        isUnsigned(other) &&
        other.before.includes("(");
      paired.push(doubted(rated(one, other, whole, false), unsure && problem("asSkill", whole)));
    }
  }
}

function pairUp(items: Item[]): Item[] {
  const paired: Item[] = [];
  let numbersLead = false;
  for (let at = 0; at < items.length;) {
    const [first = EDGE, last = EDGE]: (Item | undefined)[] = [items[at], paired.at(-1)];
    let end = at + 1;
    const hasMaximum = (last.is === "grit" || last.is === "resolve") && last.amount && last.left === undefined;
    if (hasMaximum && first.form === "digits" && /^ ?(\/|of) ?$/.test(first.before) && !isBare(paired.at(-2) ?? EDGE)) {
      paired[paired.length - 1] = { ...last, ...merged([last, first]), left: last.amount?.value, amount: first };
    } else {
      const labelFirst = isBare(first);
      if (labelFirst || first.is === "number") while (carriesOn(items, end, labelFirst)) end++;
      if (end - at > 1) pairChain(items.slice(at, end), paired, numbersLead);
      else paired.push(first);
    }
    const { amount, leads = false, skill } = paired.at(-1) ?? first;
    if (amount && skill) numbersLead = leads;
    else if (first.is === "word") numbersLead = false;
    at = end;
  }
  return paired;
}

function listsOn(item: Item): boolean {
  return item.gap <= GAP.clause || (item.gap === GAP.line && /[,&/]|and/i.test(item.before));
}

function joinedByAnd(item: Item): boolean {
  return /[&/+]|and/i.test(item.before);
}

function alike(one: Item, other: Item): boolean {
  const both = [one, other];
  return (
    both.every(({ skill, namesake }) => skill ?? namesake) ||
    both.every(({ trait }) => trait) ||
    both.every(({ is }) => is === "grit" || is === "resolve")
  );
}

/** Gives a list of labels with no numbers the one before it ("Good: Deceit, Nerve") or after it ("Shoot and Nerve +2"). */
function shareList(list: Item[], previous: Item, next: Item, beyond: Item): Item[] {
  const [first = EDGE, last = EDGE] = [list[0], list.at(-1)];
  const earlier = previous.leads && alike(first, previous) && listsOn(first) ? previous.amount : undefined;
  const later =
    !next.leads && alike(last, next) && listsOn(next) && !next.before.includes(":") ? next.amount : undefined;
  // "Shoot | +2", from a table.
  const apart = next.is === "number" && next.gap <= GAP.sentence && beyond.gap > GAP.space ? next : undefined;
  const amount = apart ?? (later && (!earlier || joinedByAnd(next)) ? later : earlier);
  if (!amount) return list;
  const sure = amount === later ? joinedByAnd(next) && !earlier : !later;
  return list.map((label) => {
    const doubt = !sure && problem("shared", label, { rating: amount.value ?? 0 });
    return doubted({ ...label, amount }, doubt);
  });
}

function share(items: Item[]): Item[] {
  const shared: Item[] = [];
  const isListed = (index: number): boolean =>
    isBare(items[index] ?? EDGE) && !goesOnInWords(items[index + 1]) && items[index - 1]?.is !== "resistedWith";
  for (let at = 0; at < items.length;) {
    const [previous = EDGE, first = EDGE, second = EDGE]: (Item | undefined)[] = [
      shared.at(-1),
      items[at],
      items[at + 1],
    ];
    const mayBeName =
      previous === EDGE || touchesWord(previous, first) || (isUnsigned(previous) && first.gap === GAP.space);
    if (!isListed(at) || (mayBeName && !joinedByAnd(second))) {
      // "Great Pilot, Nerve +2" may be a new name.
      const turnsAround = first.leads && first.gap >= GAP.line && second.leads === false && second.gap < GAP.sentence;
      shared.push(turnsAround && first.skill && second.skill ? doubted(first, problem("asSkill", first)) : first);
      at++;
      continue;
    }
    const start = at++;
    while (isListed(at) && alike(first, items[at] ?? EDGE) && listsOn(items[at] ?? EDGE)) at++;
    const next: Item = items[at] ?? EDGE;
    for (const item of shareList(items.slice(start, at), previous, next, items[at + 1] ?? EDGE)) shared.push(item);
    const last = shared.at(-1);
    if (last?.amount !== next) continue;
    shared[shared.length - 1] = doubted({ ...last, ...merged([last, next]) }, ...(next.doubts ?? []));
    at++;
  }
  return shared;
}

function asNamesake<Kind extends Token>(item: Kind): Kind {
  return item.namesake ? { ...item, is: "skill", skill: item.namesake, trait: undefined, namesake: undefined } : item;
}

/** Where a skill has the name of a pool or a trait, "Grit +2" and "Fair Grit" are the skill, and "Grit 2" is not. */
function tellApart(item: Item, index: number, items: Item[]): Item {
  if (!item.namesake || !item.amount || item.left !== undefined) return item;
  if (!isUnsigned(item.amount)) return asNamesake(item);
  const amongSkills = [items[index - 1], items[index + 1]].some(
    (other) => other?.skill && isUnsigned(other.amount ?? EDGE),
  );
  return doubted(item, amongSkills && problem("notAsSkill", item));
}

export function findRatings(tokens: Token[]): Item[] {
  const plain = tokens.map((token, index) => (tokens[index - 1]?.is === "resistedWith" ? asNamesake(token) : token));
  return share(pairUp(joinNumbers(joinCounts(plain)))).map(tellApart);
}
