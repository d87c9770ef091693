// The little of Markdown that journal pages use. Links and buttons pass through as text.
import { assetUrl } from "./project";
import { ruleTable } from "./rule-tables";

export function escapeHTML(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function inline(text: string): string {
  return escapeHTML(text.replace(/\s+/g, " ").trim())
    .replace(
      /!\[([^\]"]+)\]\(([^)"]+)\)/g,
      (_, alt: string, path: string) => `<img src="${assetUrl(path)}" alt="${alt}">`,
    )
    .replace(/\*\*(.+?)\*\*(?!\*)/g, "<strong>$1</strong>")
    .replace(/\*(.+?)\*/g, "<em>$1</em>");
}

function table([head = [], ...rows]: string[][]): string {
  const uneven = rows.find((row) => row.length !== head.length);
  if (uneven) throw new Error(`the table row "${uneven.join(" | ")}" needs ${head.length} cells.`);
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${inline(cell)}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${row("th", head)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;
}

function cellsOf(block: string): string[][] {
  const lines = block.split("\n").filter((line) => !/^[|\s:-]+$/.test(line));
  return lines.map((line) =>
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|"),
  );
}

function items(tag: string, block: string, marker: RegExp): string {
  return `<${tag}>${block
    .split(marker)
    .slice(1)
    .map((item) => `<li>${inline(item)}</li>`)
    .join("")}</${tag}>`;
}

function blockToHTML(block: string): string {
  const [, hashes = "", heading = "", below = ""] = /^(#{2,3}) (.+)([^]*)/.exec(block) ?? [];
  const generated = /^{{(\w+)}}$/.exec(block)?.[1];
  if (heading) return `<h${hashes.length}>${inline(heading)}</h${hashes.length}>${toHTML(below)}`;
  if (generated) return table(ruleTable(generated));
  if (block.startsWith("<")) return block;
  if (block.startsWith("|")) return table(cellsOf(block));
  if (block.startsWith(">")) return `<blockquote>${toHTML(block.replace(/^> ?/gm, ""))}</blockquote>`;
  if (block.startsWith("! ")) return `<div class="fm-aside">${toHTML(block.replace(/^!( |$)/gm, ""))}</div>`;
  if (block.startsWith("- ")) return items("ul", block, /^- /m);
  if (block.startsWith("1. ")) return items("ol", block, /^\d+\. /m);
  // A list may follow the line that introduces it.
  const listAt = block.search(/\n(- |1\. )/);
  return listAt < 0 ? `<p>${inline(block)}</p>` : toHTML(block.slice(0, listAt)) + toHTML(block.slice(listAt));
}

export function toHTML(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((block) => block.trim())
    .filter(Boolean)
    .map(blockToHTML)
    .join("");
}
