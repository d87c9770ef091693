// Renders the Markdown in pack sources. Links and buttons pass through as text, for pack-links.ts.
import MarkdownIt, { type StateBlock, type StateCore } from "markdown-it";
import { forJournals, sourceLines } from "../../src/analysis/outline/markdown";
import { assetUrl } from "./project";
import { ruleTable } from "./rule-tables";

// Markdown's own links stay off, because they would misread "@[Dr. Voss](our villain)". Inline HTML stays off, so
// that a "<" in a sentence is escaped.
const SYNTAX = ["blockquote", "emphasis", "escape", "heading", "html_block", "image", "list", "newline", "table"];

const markdown = new MarkdownIt("zero", { html: true }).enable(SYNTAX).use(forJournals);
markdown.normalizeLink = assetUrl;

markdown.block.ruler.before("paragraph", "rule_table", parseRuleTable);
markdown.core.ruler.after("block", "check_tables", checkTables);

export function toHTML(text: string): string {
  return markdown.render(text).trimEnd();
}

/** A line such as "{{odds}}". */
function parseRuleTable(state: StateBlock, start: number): boolean {
  const name = /^{{(\w+)}}$/.exec(sourceLines(state, start, start + 1))?.[1];
  if (!name) return false;
  const { head, rows } = ruleTable(name);
  const dashes = head.map(() => "---");
  const lines = [head, dashes, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  state.push("html_block", "", 0).content = markdown.render(lines.join("\n"));
  state.line = start + 1;
  return true;
}

function countCells(row: string): number {
  const withoutOuterPipes = row.replace(/^[\s>]*\|/, "").replace(/\|\s*$/, "");
  return withoutOuterPipes.split(/(?<!\\)\|/).length;
}

/** Markdown would silently pad or cut an uneven row, and print a table that has no row of dashes as a paragraph. */
function checkTables({ src, tokens }: StateCore): void {
  for (const { type, map, content } of tokens) {
    const strayRow = type === "inline" && /^\|.*/m.exec(content)?.[0];
    if (strayRow) throw new Error(`the table head "${strayRow}" needs a row of dashes below it, one cell to a column.`);
    if (type !== "table_open" || !map) continue;
    const [head = "", ...rows] = src.split("\n").slice(...map);
    const columns = countCells(head);
    const uneven = rows.find((row) => countCells(row) !== columns);
    if (uneven) throw new Error(`the table row "${uneven}" needs ${columns} cells.`);
  }
}
