// A page is the outline's own Markdown, with buttons in place of the entries that can be played.
import { stableId } from "../stable-id";
import { type Entry, readEntries } from "./entries";
import { labelIn, type MainLabel } from "./labels";
import { type Line, LINK_BY_NAME } from "./lines";
import { asMarkdown, renderPage, unescapeHTML } from "./markdown";
import type { Cue, Page } from "./model";
import { capitalized } from "./phrases";
import type { Section } from "./sections";

type NewCue = Cue extends infer Each ? (Each extends Cue ? Omit<Each, "id"> : never) : never;

/** "debt A favor; Setup High ground" reads better as "Debt: A favor; Setup: High ground". */
function withColons(value: string): string {
  return value.replace(
    /(?<=^|; )([Ss]etup|[Dd]ebt|[Cc]lue|[Ff]lag|[Oo]bjective|[Dd]one) (?=\p{Lu})/gu,
    (_, word) => `${capitalized(word)}: `,
  );
}

/** With those between them, such as the bare ">" that parts two paragraphs of a letter. */
function numbersOf(lines: readonly Line[]): number[] {
  const first = lines[0]?.number ?? 0;
  return Array.from({ length: (lines.at(-1)?.number ?? -1) + 1 - first }, (_, index) => first + index);
}

export class PageDraft {
  readonly page: Page;
  readonly entries: Entry[];
  readonly prose: Line[];
  /** The Markdown that replaces a line, by its number. Null leaves no blank line behind. */
  readonly #edits = new Map<number, string | null>();
  readonly #ids = new Set<string>();
  #ending = "";

  constructor(
    readonly section: Section,
    id: string,
    title: string,
    part: string,
  ) {
    this.page = { id, title, line: section.line, part, html: "", cues: [] };
    ({ entries: this.entries, prose: this.prose } = readEntries(section.lines));
  }

  entriesOf(...labels: readonly MainLabel[]): Entry[] {
    return this.entries.filter(({ label }) => labels.includes(label));
  }

  /** Adds a button to the page's list, and gives its Markdown. Its id follows its label, so an edited page keeps working. */
  button(cue: NewCue, label: string): string {
    const { id: page, cues } = this.page;
    const first = stableId(page, cue.kind, label);
    const id = this.#ids.has(first) ? stableId(first, String(cues.length)) : first;
    this.#ids.add(id);
    cues.push({ ...cue, id });
    return `[[/cue ${id}]]{${asMarkdown(label.replace(/[{}]/g, ""))}}`;
  }

  replaceLines(lines: readonly Line[], markdown: string): void {
    for (const number of numbersOf(lines)) this.#edits.set(number, "");
    if (lines[0]) this.#edits.set(lines[0].number, `\n${markdown}\n`);
  }

  rewrite({ number }: Line, markdown: string): void {
    this.#edits.set(number, markdown);
  }

  /** A picture's path is of no use in play. It goes where it has a line to itself. */
  hidePortrait({ line, details }: Entry): void {
    const portrait = details.find(({ label }) => label === "portrait");
    const [own, ...others] = details.filter((detail) => detail.line === portrait?.line);
    if (own && own.line !== line && others.length === 0) this.#edits.set(own.line, null);
  }

  /** Leaves it on the page as it was written. */
  restore({ lines }: Entry): void {
    for (const number of numbersOf(lines)) this.#edits.delete(number);
  }

  append(markdown: string): void {
    this.#ending += `\n\n${markdown}`;
  }

  /** Puts `head` in place of the entry, with a line under it for each detail that is of use in play. */
  replace({ lines, details }: Entry, head: string): void {
    const shown = details.filter(({ label }) => label !== "portrait" && label !== "picture");
    const items = shown.map(
      ({ word, value }) => `\n- **${asMarkdown(capitalized(word))}:** ${asMarkdown(withColons(value))}`,
    );
    this.replaceLines(lines, head + items.join(""));
  }

  /** Each entry that stays as it was written gets a paragraph of its own, since Markdown would run them together. */
  #markdown(source: readonly string[]): string {
    const { line, end, lines } = this.section;
    const labelled = new Set(
      lines.filter(({ role, text }) => role === "text" && labelIn(text)).map(({ number }) => number),
    );
    const ends = new Set(this.entries.filter(({ isListed }) => !isListed).map((entry) => entry.lines.at(-1)?.number));
    const texts = source.slice(line, end).flatMap((text, index) => {
      const number = line + 1 + index;
      if (this.#edits.get(number) === null) return ends.has(number) ? "" : [];
      const own = labelled.has(number) ? `\n${text.trim().replace(/^[\p{L}'’ -]+:(?= |$)/u, "**$&**")}` : text;
      return this.#edits.get(number) ?? (ends.has(number) ? `${own}\n` : own);
    });
    // What underlines a heading belongs to it.
    return texts.join("\n").replace(/^\s*(?:=+|-+)[ \t]*(?=\n|$)/, "");
  }

  /** `uuidOf` gives where a link leads. One that leads nowhere becomes plain text. */
  render(source: readonly string[], uuidOf: (name: string) => string | undefined): void {
    const html = renderPage(this.#markdown(source) + this.#ending);
    this.page.html = html.replace(LINK_BY_NAME, (_link, name, label, wikiName, wikiLabel) => {
      const target: string = name ?? wikiName;
      const uuid = uuidOf(unescapeHTML(target));
      const text = label ?? wikiLabel ?? target.replace(/^(scene|page|actor): /, "");
      return uuid ? `@UUID[${uuid}]{${text}}` : text;
    });
  }
}
