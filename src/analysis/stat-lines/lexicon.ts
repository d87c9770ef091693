// The words that the reader knows: English always, and whatever the table's language and rules add.
import type { Trait } from "../../rules/model/rule-state";
import type { StatKind } from "./block";

const TERMS = {
  grit: "grit",
  resolve: "resolve",
  heads: "count,heads,head count",
  pressure: "pressure",
  armed: "armed",
  unarmed: "unarmed,not armed,never armed,isn't armed,aren't armed,no longer armed,no weapons,no weapon",
  mook: "mook,mooks,mook group",
  antagonist: "antagonist,antagonists,named antagonist,named,villain,villains",
  horror: "horror,horrors",
  immune: "immune,immune horror",
  conditionMet: "condition met",
  want: "wants,want,goal",
  line: "line,moral line,limit",
  condition: "immune until,immune unless,immune till,immunity,condition,until",
  aside: "knack,knacks,stunt,stunts,aspect,aspects,note,notes,description,gear",
  resistedWith: "resisted with,resisted by,resist with,vs,versus",
  caption: "name,skills,skill,stats,pools,kind,type",
  and: "and,with,has",
  link: "at,in,to,of,is,both,each,all,rating",
  times: "x",
};

const DENIALS = {
  immune: "not immune,never immune,isn't immune,no longer immune,no immunity",
  conditionMet: "condition not met,condition not yet met,condition unmet",
};

export type Term = keyof typeof TERMS;

export interface NamedTrait extends Trait {
  name: string;
  kinds: readonly StatKind[];
}

export interface Vocabulary {
  /** Each skill's names by its key, the one to write first. The key itself is always understood. */
  skills: Record<string, readonly string[]>;
  /** The names that the GM has given to skills, by key. They come before any key. */
  ownNames?: Record<string, string>;
  /** The key of the skill to suggest, for the names of some that the table lacks. */
  cousins?: Record<string, string>;
  traits?: readonly NamedTrait[];
  ladder: readonly { value: number; names: readonly string[] }[];
  terms?: Partial<Record<Term, readonly string[]>>;
}

export interface Meaning {
  is: Term | "skill" | "trait" | "number" | "word" | "quote" | "page" | "end";
  skill?: string;
  trait?: NamedTrait;
  /** The key of a skill that has the same name as this pool or trait. */
  namesake?: string;
  /** The notes say that this is not so. */
  denied?: boolean;
  value?: number;
  form?: "digits" | "spelled" | "signed" | "ladder";
}

export interface Lexicon {
  /** By their folded words. */
  phrases: Map<string, Meaning>;
  /** Skills whose names are more than a few plain words, such as "C++", by those names in lower case. */
  exact: Map<string, Meaning>;
}

export const LONGEST_PHRASE = 4;
const LONGEST_WORD = 40;

/** One word without its case, accents or punctuation. */
export function fold(word: string): string {
  return word
    .slice(0, LONGEST_WORD)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const UNITS = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const AMOUNTS = {
  1: "a lone,a single",
  2: "a pair of,pair of,a couple of,couple of,a couple",
  3: "a trio of,trio of",
  6: "half a dozen,half dozen,a half dozen,a half-dozen,half-dozen,half-a-dozen",
  12: "a dozen,dozen",
  100: "a hundred",
};

function phraseOf(name: string): string {
  return name.split(/\s+/).map(fold).filter(Boolean).join(" ");
}

const PLAIN_NAME = new RegExp(`^[a-z]+(?: [a-z]+){0,${LONGEST_PHRASE - 1}}$`, "i");
/** Such a name would swallow a rating, a count or a quotation. */
const UNSAFE_NAME = /^\P{L}*$|^[^\p{L}\d_]|^\d+(?![\p{L}\d])|(?<![\p{L}\d])\d+\P{L}*$/u;

/** The reader's own words keep their meaning, so a skill called "Armed" goes by its key. */
function addOwnNames({ phrases, exact }: Lexicon, names: Record<string, string>): void {
  // Plain names come last, and so keep the phrase that "C++" and "C" both fold to.
  const named = Object.entries(names).sort(
    ([, one], [, other]) => Number(PLAIN_NAME.test(one)) - Number(PLAIN_NAME.test(other)),
  );
  for (const [skill, name] of named) {
    const { is = "skill" } = phrases.get(phraseOf(name)) ?? {};
    if (is !== "skill" || UNSAFE_NAME.test(name)) continue;
    if (!PLAIN_NAME.test(name)) exact.set(name.toLowerCase(), { is, skill });
    if (PLAIN_NAME.test(name) || !phrases.has(phraseOf(name))) phrases.set(phraseOf(name), { is, skill });
  }
}

export function lexiconOf({ skills, ladder, terms = {}, traits = [], ownNames = {} }: Vocabulary): Lexicon {
  const phrases = new Map<string, Meaning>();
  const add = (names: readonly string[], meaning: Meaning): void => {
    for (const name of names) phrases.set(phraseOf(name), meaning);
  };
  const spell = (value: number, ...names: string[]): void => add(names, { is: "number", form: "spelled", value });
  [...UNITS, ...TEENS].forEach((word, value) => spell(value, word));
  UNITS.forEach((unit, value) => {
    TENS.forEach((ten, row) => spell(20 + 10 * row + value, ...(value ? [`${ten} ${unit}`, ten + unit] : [ten])));
    spell(12 * value, `${unit} dozen`);
    spell(100 * value, `${unit} hundred`);
    add([`plus ${unit}`], { is: "number", form: "signed", value });
    add([`minus ${unit}`], { is: "number", form: "signed", value: -value });
  });
  for (const [value, names] of Object.entries(AMOUNTS)) spell(Number(value), ...names.split(","));
  // Object.keys forgets that these are the terms.
  const allTerms = Object.keys(TERMS) as Term[];
  for (const is of allTerms) add(terms[is] ?? [], { is });
  for (const { value, names } of ladder) add(names, { is: "number", form: "ladder", value });
  // English comes later and wins, so that a written stat line means the same at every table.
  for (const [skill, names] of Object.entries(skills))
    if (!Object.hasOwn(ownNames, skill)) add(names, { is: "skill", skill });
  for (const trait of traits) add([trait.name, trait.key], { is: "trait", trait });
  for (const is of allTerms) add(TERMS[is].split(","), { is });
  for (const is of ["immune", "conditionMet"] as const) add(DENIALS[is].split(","), { is, denied: true });
  for (const skill of Object.keys(skills)) add([skill], { is: "skill", skill });
  const lexicon = { phrases, exact: new Map() };
  addOwnNames(lexicon, ownNames);
  for (const [skill, [name = skill]] of Object.entries(skills)) {
    const meaning = phrases.get(phraseOf(name));
    if (meaning && /^(grit|resolve|trait)$/.test(meaning.is)) add([name], { ...meaning, namesake: skill });
  }
  phrases.delete("");
  return lexicon;
}

/** What other Fate games call the skills. They are suggested, never assumed. */
const COUSINS = new Map(
  Object.entries({
    fight: "fisticuffs",
    brawl: "fisticuffs",
    melee: "fisticuffs",
    guns: "shoot",
    stealth: "prowl",
    burglary: "prowl",
    drive: "pilot",
    crafts: "science",
    notice: "investigate",
    rapport: "charm",
    will: "nerve",
    deceive: "deceit",
  }),
);

function distance(one: string, other: string): number {
  let [older, last]: number[][] = [[], Array.from({ length: other.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    const cost = (cells: number[] | undefined, index: number): number => cells?.[index] ?? Infinity;
    for (let j = 1; j <= other.length; j++) {
      const swapped = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1] ? cost(older, j - 2) : Infinity;
      const kept = cost(last, j - 1) - Number(one[i - 1] === other[j - 1]);
      row.push(1 + Math.min(cost(last, j), cost(row, j - 1), kept, swapped));
    }
    [older, last] = [last, row];
  }
  return last?.at(-1) ?? 0;
}

export interface Nearest {
  /** A skill's key, or for a near miss of one of those, a trait's key, "grit", "resolve" or "pressure". */
  key: string;
  /** Near enough to be a slip of the hand, an abbreviation or another game's name for it. */
  close: boolean;
}

/** Gives a search that remembers its answers, since notes repeat their words. */
export function nearestIn({ phrases }: Lexicon, { cousins = {} }: Vocabulary): (word: string) => Nearest {
  const known = [...phrases].filter(([, { is }]) => ["skill", "trait", "grit", "resolve", "pressure"].includes(is));
  const answers = new Map(
    Object.entries(cousins).map(([name, key]): [string, Nearest] => [phraseOf(name), { key, close: true }]),
  );
  answers.delete("");
  const search = (word: string): Nearest => {
    let best = { key: "", close: false, score: Infinity };
    for (const [name, { is, skill, trait }] of known) {
      const akin = COUSINS.get(word) === name || (word.length > 2 && name.startsWith(word)) || word === `${name}ing`;
      const steps = akin ? 0.5 : distance(word, name);
      const close = steps <= Math.min(word.length, name.length) / 3;
      const score = steps / Math.max(word.length, name.length) - Number(close);
      if (score < best.score && (skill || close)) best = { key: skill ?? trait?.key ?? is, close, score };
    }
    answers.set(word, best);
    return best;
  };
  return (word) => answers.get(word) ?? search(word);
}
