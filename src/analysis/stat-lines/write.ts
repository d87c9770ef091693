// A stat line that the reader takes back exactly.
import { POOLS } from "../../rules/model/pool";
import type { StatBlock } from "./block";
import { lexiconOf, type Vocabulary } from "./lexicon";
import { readNotes } from "./read";
import { settle } from "./settle";
import { clean, EDGE, GAP, tokenize } from "./tokens";

const TEXTS = ["name", "want", "line", "condition"] as const;
type TextField = (typeof TEXTS)[number];

/** Escapes whatever the reader would tidy away, or take for the end of the quotation. */
function quote(text: string): string {
  const escape = (found: string): string =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const kept = (found: string): boolean => clean(found) === found && !/[\n\t“”\p{Cs}]/u.test(found);
  return `"${text.replace(/["\\]/g, "\\$&").replace(/ {2,}|\p{L}\p{M}+|[^]/gu, (found) => (kept(found) ? found : escape(found)))}"`;
}

function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

type Names = Record<"skills" | "traits", Map<string, string>>;

/** The first name of each skill and trait, or its key if the reader would take that for something else. */
function namesIn(vocabulary: Vocabulary): Names {
  const lexicon = lexiconOf(vocabulary);
  const legible = (key: string, name: string): [string, string] => {
    const [label = EDGE, number, more] = tokenize(`${name} +1`, lexicon);
    const isWhole = !more && number?.gap === GAP.space && name.startsWith(label.text) && /^[ !]*$/.test(number.before);
    return [key, isWhole && [label.skill, label.namesake, label.trait?.key].includes(key) ? name : key];
  };
  return {
    skills: new Map(Object.entries(vocabulary.skills).map(([skill, [name = skill]]) => legible(skill, name))),
    traits: new Map(vocabulary.traits?.map(({ key, name }) => legible(key, name))),
  };
}

function compose(block: StatBlock, { skills: names, traits }: Names, quoted: readonly TextField[]): string {
  const { kind, skills, house } = block;
  const text = (field: TextField): string => (quoted.includes(field) ? quote(block[field]) : block[field]);
  const pools = POOLS.flatMap((pool) => {
    const { value, max } = block[pool];
    const isImplied = kind === "pressure" || (kind === "mook" && value === max);
    return isImplied ? [] : `${pool === "grit" ? "Grit" : "Resolve"} ${value === max ? max : `${value}/${max}`}`;
  });
  const best = [...names]
    .filter(([skill]) => skills[skill])
    .sort(([one], [other]) => (skills[other] ?? 0) - (skills[one] ?? 0));
  const facts = [
    ...best.map(([skill, name]) => `${name} ${signed(skills[skill] ?? 0)}`),
    ...pools,
    kind === "pressure" && `pressure ${signed(block.rating)}`,
    ...[...traits].map(([key, name]) => key in house && `${name} ${house[key]}`),
    kind === "mook" && (block.armed ? "armed" : "unarmed"),
    block.resistedWith && `resisted with ${names.get(block.resistedWith) ?? block.resistedWith}`,
  ];
  const named = `${text("name")} (${kind === "antagonist" ? kind : "horror"})`;
  const head = kind === "mook" ? `${block.grit.max} ${text("name")} (mooks)` : named;
  const sentences = [
    `${head}: ${facts.filter(Boolean).join(", ")}`,
    kind === "immune" && (block.condition ? `Immune until: ${text("condition")}` : "Immune"),
    block.conditionMet && "Condition met",
    block.want && `Wants: ${text("want")}`,
    block.line && `Line: ${text("line")}`,
  ];
  return sentences
    .flatMap((sentence) => (sentence ? (sentence.endsWith('."') ? sentence : `${sentence}.`) : []))
    .join(" ");
}

/** Quotes a name or a text only where it would not read back bare, in a list as well as alone. */
export function writeStatLine(block: StatBlock, vocabulary: Vocabulary): string {
  const names = namesIn(vocabulary);
  const reading = (quoted: readonly TextField[]): string => {
    const line = compose(block, names, quoted);
    const { drafts, problems } = readNotes(`${line}\n${line}`, vocabulary);
    return JSON.stringify([drafts.map((draft) => settle(draft)), problems]);
  };
  const exact = reading(TEXTS);
  let quoted: readonly TextField[] = TEXTS;
  for (const field of TEXTS) {
    const fewer = quoted.filter((other) => other !== field);
    if (/^[\p{L}\d][\p{L}\d ,.'’!?&-]{0,2000}$/u.test(block[field]) && reading(fewer) === exact) quoted = fewer;
  }
  return compose(block, names, quoted);
}
