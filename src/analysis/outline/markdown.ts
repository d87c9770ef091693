import MarkdownIt, { type StateBlock } from "markdown-it";
import { isMainLabel, labelIn } from "./labels";

// The Markdown of journal pages, for outlines and for the compendiums.

export function sourceLines(state: StateBlock, start: number, end: number): string {
  return state.getLines(start, end, state.blkIndent, false).trim();
}

/** Adds a boxed note: a block that starts with "! ", up to the next blank line or one that `endsNote`. */
export function forJournals(markdown: InstanceType<typeof MarkdownIt>, endsNote?: (line: string) => boolean): void {
  // A link or button may be wrapped over two lines of the source, but Foundry needs it on one.
  markdown.renderer.rules.softbreak = () => " ";
  markdown.block.ruler.before("paragraph", "boxed_note", (state, start, limit) => {
    const lineAt = (index: number): string => sourceLines(state, index, index + 1);
    // A note cannot hold another, since each would be rendered by a deeper call.
    if (state.env.isInNote || !lineAt(start).startsWith("! ")) return false;
    let end = start + 1;
    while (end < limit && !state.isEmpty(end) && !endsNote?.(lineAt(end))) end += 1;
    const text = sourceLines(state, start, end).replace(/^(?:!(?: +|$))+/gm, "");
    const html = markdown.render(text, { isInNote: true }).trimEnd();
    state.push("html_block", "", 0).content = `<div class="fm-aside">${html}</div>\n`;
    state.line = end;
    return true;
  });
}

/** A heading, a quotation or a labelled line directly under a note is no part of it. */
function startsSomethingElse(line: string): boolean {
  const label = labelIn(line.replace(/^(?:[-*+]|\d+[.)]) +|[*_]/g, ""))?.label;
  return /^(?:#{1,6} |>)/.test(line) || (label !== undefined && isMainLabel(label));
}

/** HTML in an outline stays text. Indented text is not code, since pasting often indents everything. */
export const outlineMarkdown = new MarkdownIt({ html: false })
  .disable(["code", "reference"])
  .use(forJournals, startsSomethingElse);

outlineMarkdown.renderer.rules.blockquote_close = (tokens, index) =>
  tokens[index]?.level === 0 ? "<p>[[/show]]</p>\n</blockquote>\n" : "</blockquote>\n";

/** The page's title is its h1. Whatever levels the outline used, those under it start at h2 and skip none. */
export function renderPage(source: string): string {
  const tokens = outlineMarkdown.parse(source, {});
  let above: string[] = [];
  for (const token of tokens) {
    if (token.type === "heading_open") above = [...above.filter((tag) => tag < token.tag), token.tag];
    if (token.type.startsWith("heading_")) token.tag = `h${Math.min(above.length + 1, 6)}`;
  }
  return outlineMarkdown.renderer.render(tokens, outlineMarkdown.options, {}).trimEnd();
}

export const escapeHTML = outlineMarkdown.utils.escapeHtml;
export const unescapeHTML = outlineMarkdown.utils.unescapeAll;

/** Plain text, as Markdown that shows it unchanged. A word joiner keeps Foundry from reading a link or a roll into it. */
export function asMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\\[@[]/g, "$&\u2060");
}

/** The title is part of the content, so that it gets the system's styles. Foundry's contents already list it. */
export function journalPage(title: string, html: string): string {
  return `<div class="fm fm-journal"><h1 data-no-toc>${escapeHTML(title)}</h1>${html}</div>`;
}
