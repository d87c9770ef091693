// The lines that are in no entry. They stay on the page, and those that look like a slip are reported.
import { type Label, labelIn, labelWithoutColonIn, misspeltLabelIn } from "./labels";
import type { Line } from "./lines";
import { PageDraft } from "./page";
import { nearestTo } from "./problems";
import { Reading } from "./reading";
import { ratedSkillsIn } from "./rolls";
import { looksLikeHeading } from "./sections";

/** These are ordinary words, so a line of prose may well start with one. */
const HARMLESS_DETAILS: readonly Label[] = ["notes", "then"];

/** A longer line that rates one skill is more likely a sentence about it than a roll. */
const LONGEST_ROLL = 100;

function reportSlip(line: Line, { problems, setting }: Reading): void {
  const { text, number, role } = line;
  if (looksLikeHeading(line)) return problems.add("notAHeading", number, text);
  if (role === "quote" || role === "heading") return;
  const labelled = labelIn(text);
  if (labelled && !HARMLESS_DETAILS.includes(labelled.label)) return problems.add("strayDetail", number, labelled.word);
  const word = labelWithoutColonIn(text);
  const misspelt = word ? { word, nearest: `${word}:` } : !labelled && misspeltLabelIn(text);
  if (misspelt) return problems.add("unknownLabel", number, misspelt.word, {}, { nearest: misspelt.nearest });
  const whole = [text, ...line.cells]
    .join(" ")
    .trim()
    .replace(/\[\[\/[^\]]*\]\]/g, "");
  const rated = ratedSkillsIn(whole, setting.vocabulary);
  if (rated > 1 || (rated === 1 && /^\d+ \p{L}+[,:]|\bx ?\d|\bmooks?\b|\bGrit \d/u.test(whole)))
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
    const nearest = nearestTo(name, reading.flags.names());
    return nearest ? reading.problems.add("unknownFlag", line.number, name, {}, { nearest }) : undefined;
  }
  const button = draft.button({ kind: "condition", when: { name, unless: word.toLowerCase() !== "if" } }, opening);
  draft.rewrite(
    line,
    line.source.replace(isNamed ? /[*_]*(?:if|unless) [^,]*,[*_]*/i : /[*_]*(?:if|unless) [^:]*:[*_]*/i, () => button),
  );
}

export function readProse(draft: PageDraft, reading: Reading): void {
  for (const line of draft.prose) {
    reportSlip(line, reading);
    markCondition(line, draft, reading);
  }
}
