// Step 2: headings divide the lines into a title, acts, scenes and pages of notes.
import { nameKey } from "../../rules/engine/text";
import { ABOUT_THE_WHOLE, labelAlone, labelIn } from "./labels";
import type { Line, Lines } from "./lines";

export interface Section {
  title: string;
  /** The number of its heading's line. */
  line: number;
  /** The number of its last line. */
  end: number;
  /** The name of its act, or empty. */
  act: string;
  isScene: boolean;
  lines: Line[];
}

export interface Sections {
  title: string;
  /** The first is whatever comes before any scene. It has no title. */
  sections: Section[];
}

const ACT = /^(?:(?:act|part|chapter|episode) (?:\d+|[ivx]+|one|two|three|four|five|six)\b|(?:the )?scenes$)/i;
const NUMBERED_SCENE = /^scene (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b/i;
const MARKED_NOTES = / ?\(notes?\)$/i;
const USUAL_NOTES =
  /^(?:(?:gm |gms )?notes|background|backstory|introduction|overview|premise|summary|synopsis|cast|characters|npcs|people|suspects|villains|opposition|clues|handouts|appendix|(?:table of )?contents)$/;

/** "2. The Pier" and "Scene 2: The Pier" are both "The Pier", so that renumbering changes no id. */
export function withoutNumber(title: string): string {
  const bare = NUMBERED_SCENE.test(title)
    ? title.replace(NUMBERED_SCENE, "").replace(/^[\s.:)–—-]+/, "")
    : title.replace(/^\d{1,3} ?[.:)–—-] +/, "");
  return bare || title;
}

function hasPlay({ role, text }: Line): boolean {
  const label = labelIn(text)?.label;
  return role === "quote" || (label !== undefined && !ABOUT_THE_WHOLE.some((other) => other === label));
}

/** The first heading is the title if it stands above the others, or beside them with nothing to play under it. */
function titleAmong(headings: readonly Line[], lines: readonly Line[]): Line | undefined {
  const [first, ...others] = headings;
  if (!first || others.length === 0 || ACT.test(first.text) || withoutNumber(first.text) !== first.text)
    return undefined;
  const under = lines.slice(lines.indexOf(first), lines.indexOf(others[0] ?? first));
  const isAbove = others.every(({ depth }) => depth > first.depth);
  // One scene, with headings such as "Zones" inside it.
  if (isAbove) return others.every(({ text }) => labelAlone(text) ?? labelIn(text)) ? undefined : first;
  const beside = others.filter(({ depth }) => depth === first.depth);
  const holdsNoScene =
    others[0]?.depth === first.depth ||
    beside.some(({ text }) => ACT.test(text) || NUMBERED_SCENE.test(text)) ||
    beside.every(({ text }) => MARKED_NOTES.test(text) || USUAL_NOTES.test(nameKey(text)));
  return first.depth === 1 && holdsNoScene && !under.some(hasPlay) ? first : undefined;
}

function headingsUnder(headings: readonly Line[], index: number): Line[] {
  const depth = headings[index]?.depth ?? 0;
  let end = index + 1;
  while ((headings[end]?.depth ?? 0) > depth) end += 1;
  return headings.slice(index + 1, end);
}

type Opening = Omit<Section, "end" | "lines">;

function openingsAmong(headings: readonly Line[], act = "", areNotes = false): Opening[] {
  const openings: Opening[] = [];
  for (let index = 0; index < headings.length; index++) {
    const { text = "", number: line = 0 } = headings[index] ?? {};
    const under = headingsUnder(headings, index);
    const title = text.replace(MARKED_NOTES, "");
    const isMarked = title !== text;
    const holdsScenes = !NUMBERED_SCENE.test(text) && under.some((heading) => NUMBERED_SCENE.test(heading.text));
    const holdsPages = ACT.test(text) || isMarked || holdsScenes;
    if (!act && holdsPages && under.length > 0)
      openings.push({ title, line, act: title, isScene: false }, ...openingsAmong(under, title, isMarked));
    else openings.push({ title, line, act, isScene: !areNotes && !isMarked && !USUAL_NOTES.test(nameKey(title)) });
    index += under.length;
  }
  return openings;
}

export function readSections({ lines, source, title }: Lines): Sections {
  const headings = lines.filter(({ role, text }) => role === "heading" && text);
  const titleLine = titleAmong(headings, lines);
  const start: Opening = { title: "", line: 0, act: "", isScene: false };
  const openings = [start, ...openingsAmong(headings.filter((heading) => heading !== titleLine))];
  const sections = openings.map((opening, index): Section => ({
    ...opening,
    end: (openings[index + 1]?.line ?? source.length + 1) - 1,
    lines: [],
  }));
  let current = 0;
  for (const line of lines) {
    while (line.number > (sections[current]?.end ?? Infinity)) current += 1;
    if (line !== titleLine && line.number !== sections[current]?.line) sections[current]?.lines.push(line);
  }
  // The title is no part of the first page.
  if (titleLine) source[titleLine.number - 1] = "";
  return { title: titleLine?.text ?? title, sections };
}

/** A line that was meant as a heading, but which Markdown reads as text. */
export function looksLikeHeading({ role, text, source }: Line): boolean {
  if (role === "heading") return NUMBERED_SCENE.test(text);
  return (
    role === "text" &&
    (/^\s*\\?#+[^\d]/.test(source) || (NUMBERED_SCENE.test(text) && /^scene \w+ ?(?:[:.–—-]|$)/i.test(text)))
  );
}
