// Step 3: a labelled line gathers the lines that belong to it. "Clues:" above a list gives an entry for each item.
import {
  CLUE_LABELS,
  type DetailLabel,
  isDetailOf,
  isMainLabel,
  labelAlone,
  labelIn,
  type Labelled,
  type MainLabel,
  misspeltLabelIn,
  splitAtDetails,
  splitFirstLine,
} from "./labels";
import type { Line } from "./lines";

export interface Detail {
  label: DetailLabel;
  word: string;
  value: string;
  line: number;
}

export interface Entry {
  label: MainLabel;
  word: string;
  value: string;
  /** The number of its first line. */
  line: number;
  /** It is an item of a list, and so is one thing whatever commas it has. */
  isListed: boolean;
  details: Detail[];
  /** The items of a list under it, such as a clock's captions. */
  items: string[];
  /** A quotation or a paragraph under it, such as a letter's text. */
  body: string;
  lines: Line[];
}

export function detailsOf(entry: Entry, label: DetailLabel): Detail[] {
  return entry.details.filter((detail) => detail.label === label);
}

/** Where a detail is given twice, both count. */
export function detailOf(entry: Entry, label: DetailLabel): string {
  return detailsOf(entry, label)
    .map(({ value }) => value)
    .join(" ");
}

const TAKES_BODY: readonly MainLabel[] = [...CLUE_LABELS, "readAloud", "summary"];
const TAKES_ITEMS: readonly MainLabel[] = [...CLUE_LABELS, "clock", "opposition", "ambush"];

/** A line of this length that ends in mid-sentence was wrapped by its editor. */
const WRAPPED_LENGTH = 60;

function labelOf({ role, text, source }: Line): Labelled | undefined {
  if (role === "quote" || role === "row" || role === "code") return undefined;
  const isTitle = role === "heading" || /^\s*(\*\*|__).*\1\s*$/.test(source) || /^ambush[.!]?$/i.test(text);
  return labelIn(text) ?? (isTitle ? labelAlone(text) : undefined);
}

/** Prose often follows a labelled line with no blank line between, so the next line is not always part of it. */
function continues(line: Line, above: Line): boolean {
  if (line.role !== "text" || line.startsBlock || labelOf(line) || misspeltLabelIn(line.text)) return false;
  const isWrapped =
    above.source.length >= WRAPPED_LENGTH && !/[.!?)\d]$/.test(above.text) && !/^[\p{L}' ]{2,24}:/u.test(line.text);
  const isIndented = line.source.search(/\S/) > above.source.search(/\S/) || /^\s/.test(line.source);
  return isWrapped || isIndented || /^[\p{Ll}(]/u.test(line.text) || /[,;]$/.test(above.text);
}

class EntryReader {
  readonly entries: Entry[] = [];
  /** The lines that are in no entry. */
  readonly prose: Line[] = [];
  #at = 0;

  constructor(private readonly lines: readonly Line[]) {
    for (let line = this.#next; line; line = this.#next) {
      const labelled = labelOf(line);
      if (labelled && isMainLabel(labelled.label)) this.#readLabelled(line, { ...labelled, label: labelled.label });
      else this.prose.push(this.#take(line));
    }
  }

  get #next(): Line | undefined {
    return this.lines[this.#at];
  }

  #take(line: Line, entry?: Entry): Line {
    this.#at += 1;
    entry?.lines.push(line);
    return line;
  }

  /** Takes this line, and those onto which it is wrapped. */
  #takeText(line: Line, text: string, entry: Entry): string {
    const parts = [text];
    let above = this.#take(line, entry);
    for (let next = this.#next; next && continues(next, above); next = this.#next) {
      parts.push(next.text);
      above = this.#take(next, entry);
    }
    return parts.join(" ").trim();
  }

  #addDetails(entry: Entry, texts: readonly string[], line: number): void {
    for (const { label, word, value } of texts.flatMap((text) => labelIn(text) ?? []))
      if (isDetailOf(entry.label, label)) entry.details.push({ label, word, value, line });
  }

  /** A paragraph is its body only where the entry is a heading or has no text, or where no blank line parts them. */
  #isBody(entry: Entry, head: Line, line: Line): boolean {
    const above = entry.lines.at(-1);
    if (!TAKES_BODY.includes(entry.label) || labelOf(line) || misspeltLabelIn(line.text)) return false;
    const isApart = line.followsBlank;
    if (line.role === "quote")
      return above?.role === "quote" ? !isApart : !entry.body && (!isApart || entry.label !== "clue" || !entry.value);
    if (line.role !== "text") return false;
    return line.startsBlock
      ? !entry.body && (head.role === "heading" || !entry.value)
      : !head.depth && entry.details.length === 0;
  }

  #readEntry(head: Line, { label, word, value }: Labelled & { label: MainLabel }, isListed: boolean): void {
    const entry: Entry = {
      label,
      word,
      value: "",
      line: head.number,
      isListed,
      details: [],
      items: [],
      body: "",
      lines: [],
    };
    const [own = "", ...details] = splitFirstLine(label, this.#takeText(head, value, entry));
    const depth = head.role === "item" ? head.depth : 0;
    entry.value = own;
    this.#addDetails(entry, details, head.number);
    for (let line = this.#next; line; line = this.#next) {
      const labelled = labelOf(line);
      const isUnder = line.role === "item" && line.depth > depth && !labelled && !misspeltLabelIn(line.text);
      if (isDetailOf(label, labelled?.label))
        this.#addDetails(entry, splitAtDetails(label, this.#takeText(line, line.text, entry)), line.number);
      else if (isUnder && TAKES_ITEMS.includes(label)) entry.items.push(this.#takeText(line, line.text, entry));
      else if (this.#isBody(entry, head, line))
        entry.body += (line.startsBlock ? "\n" : " ") + this.#take(line, entry).text;
      else break;
    }
    this.entries.push({ ...entry, body: entry.body.trim() });
  }

  #readLabelled(head: Line, labelled: Labelled & { label: MainLabel }): void {
    if (labelled.value || labelled.label === "readAloud" || labelled.label === "summary")
      return this.#readEntry(head, labelled, false);
    const first = this.lines[this.#at + 1];
    const isList =
      first?.role === "item" ? first.depth > (head.role === "item" ? head.depth : 0) : first?.role === "code";
    const isLineByLine = first?.role === "text" && !first.startsBlock;
    const isUnderHeading =
      head.role === "heading" && first?.role === "text" && ["zones", "features"].includes(labelled.label);
    if (!first || labelOf(first) || !(isList || isLineByLine || isUnderHeading)) {
      // A heading such as "Clues" may only stand over prose, or over lines with labels of their own.
      const isTitle =
        (head.role === "heading" || (first && labelOf(first)?.label === labelled.label)) && labelled.label !== "ambush";
      return isTitle ? void this.prose.push(this.#take(head)) : this.#readEntry(head, labelled, false);
    }
    this.#take(head);
    const isSibling = (line: Line): boolean =>
      line.role === first.role &&
      !labelOf(line) &&
      (isList ? line.depth === first.depth : line === first || !line.startsBlock);
    const isOneLine = !isList && !(this.lines[this.#at + 1] && isSibling(this.lines[this.#at + 1] ?? first));
    for (let line = this.#next; line && isSibling(line); line = this.#next) {
      if (line.text) this.#readEntry(line, { ...labelled, value: line.text }, !isOneLine);
      else this.#take(line);
    }
  }
}

export function readEntries(lines: readonly Line[]): { entries: Entry[]; prose: Line[] } {
  return new EntryReader(lines);
}
