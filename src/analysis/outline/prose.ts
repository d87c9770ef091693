// What is not read as an entry of its own. It stays on the page, and is reported where it looks like a slip.
import {
  isMainLabel,
  type Label,
  labelAlone,
  labelIn,
  labelWithoutColonIn,
  laterLabelIn,
  type MainLabel,
  misspeltLabelIn,
} from "./labels";
import type { Line } from "./lines";
import { PageDraft } from "./page";
import { Reading } from "./reading";
import { isSkill, ratedSkillsIn } from "./rolls";
import { looksLikeHeading } from "./sections";

/** These are ordinary words, so a line of prose may well start with one. */
const HARMLESS_DETAILS: readonly Label[] = ["notes", "then"];

/** A longer line that rates one skill is more likely a sentence about it than a roll. */
const LONGEST_ROLL = 100;

/** In a quotation or a table these are slips. Others, such as "Place" or "Letter", may well be what it says. */
const PLAYED: readonly Label[] = ["zones", "features", "opposition", "ambush", "objective", "clue", "clock", "chase"];

/** A second label on one of these lines would become part of a name. */
const SHORT_ENTRIES: readonly MainLabel[] = [
  "place",
  "zones",
  "features",
  "start",
  "enemyObjective",
  "objective",
  "roll",
  "flag",
  "clock",
  "chase",
];

function buriedLabelIn({ role, text, cells }: Line): string | undefined {
  const [cell = ""] = cells;
  const labelled = role === "row" ? (labelIn(cell) ?? labelAlone(cell)) : labelIn(text);
  if (!labelled || !["quote", "row", "code"].includes(role)) return undefined;
  // "Roll" also heads a table of random results.
  return PLAYED.includes(labelled.label) || (labelled.label === "roll" && labelled.value) ? labelled.word : undefined;
}

function reportSlip(line: Line, { problems, setting }: Reading): void {
  const { text, number, role } = line;
  if (looksLikeHeading(line)) return problems.add("notAHeading", number, text);
  const buried = buriedLabelIn(line);
  if (buried) return problems.add("buriedLabel", number, buried);
  const labelled = labelIn(text);
  if (role === "quote" || role === "heading" || (labelled && isMainLabel(labelled.label))) return;
  if (labelled && !HARMLESS_DETAILS.includes(labelled.label)) return problems.add("strayDetail", number, labelled.word);
  const word = labelWithoutColonIn(text);
  const misspelt = word ? { word, nearest: `${word}:` } : !labelled && misspeltLabelIn(text);
  if (misspelt) return problems.add("unknownLabel", number, misspelt.word, {}, { nearest: misspelt.nearest });
  const whole = [text, ...line.cells]
    .join(" ")
    .trim()
    .replace(/\[\[\/[^[\]]*\]\]/g, "");
  const rated = ratedSkillsIn(whole, setting.vocabulary);
  const skillColumns = line.cells.filter((cell) => isSkill(cell, setting.vocabulary)).length;
  if (rated > 1 || skillColumns > 1 || (rated === 1 && /^\d+ \p{L}+[,:]|\bx ?\d|\bmooks?\b|\bGrit \d/u.test(whole)))
    problems.add("unlabelledStats", number, whole);
  else if (rated === 1 && whole.length <= LONGEST_ROLL) problems.add("unlabelledRoll", number, whole);
}

/** "If The Fork is stolen: …" gets a mark that says whether it is. Any other "if" is only prose. */
function markCondition(line: Line, draft: PageDraft, reading: Reading): void {
  const beforeComma = /^(if not|if|unless) ([^:,]{1,120}),/i.exec(line.text);
  const isNamed = beforeComma !== null && reading.isFlagOrClue(beforeComma[2] ?? "");
  const [opening, word = "", name = ""] =
    (isNamed ? beforeComma : /^(if not|if|unless) ([^:]{1,120}):/i.exec(line.text)) ?? [];
  if (!opening || !["text", "item"].includes(line.role)) return;
  if (!reading.isFlagOrClue(name)) {
    const nearest = reading.problems.nearestTo(name, reading.flags.names());
    return nearest ? reading.problems.add("unknownFlag", line.number, name, {}, { nearest }) : undefined;
  }
  const button = draft.button({ kind: "condition", when: { name, unless: word.toLowerCase() !== "if" } }, opening);
  draft.rewrite(
    line,
    line.source.replace(isNamed ? /[*_]*(?:if|unless) [^,]*,[*_]*/i : /[*_]*(?:if|unless) [^:]*:[*_]*/i, () => button),
  );
}

/** A lower heading or a bold line between two lists of zones was probably meant to start a scene. */
function reportJoinedScenes(draft: PageDraft, { problems }: Reading): void {
  const zones = draft.entriesOf("zones");
  const first = zones[0]?.line ?? 0;
  const last = zones.at(-1)?.line ?? 0;
  const heading = draft.prose.find(
    ({ number, role, source }) =>
      number > first && number < last && (role === "heading" || /^\*\*[^*]+\*\*\s*$/.test(source)),
  );
  if (heading && !looksLikeHeading(heading)) problems.add("notAHeading", heading.number, heading.text);
}

export function readProse(draft: PageDraft, reading: Reading): void {
  if (draft.section.isScene) reportJoinedScenes(draft, reading);
  for (const { value, line } of draft.entriesOf(...SHORT_ENTRIES)) {
    const buried = laterLabelIn(value);
    if (buried) reading.problems.add("buriedLabel", line, buried);
  }
  for (const line of draft.prose) {
    reportSlip(line, reading);
    markCondition(line, draft, reading);
  }
}
