// What belongs to the page and not to an entry: page numbers, list numbers and a table's header.
import { ENTRY_LIMIT } from "./block";
import type { Item } from "./ratings";
import { EDGE, GAP, UNFINISHED } from "./tokens";

export function isPageNumber(item: Item, next: Item): boolean {
  return item.is === "page" || (item.form === "digits" && item.gap >= GAP.line && next.gap >= GAP.line);
}

/** The "2." of a numbered list, but not the end of "$10,000." or of "revenge for 18." wrapped before its number. */
export function isListNumber(previous: Item, item: Item, next: Item, inOrder: boolean): boolean {
  const isMarked = item.form === "digits" && next.gap < GAP.line && /^\**([.)]|:(?!$)| ?\p{Pd} )/u.test(item.after);
  if (!isMarked || (item.value ?? 0) > ENTRY_LIMIT) return false;
  if (item.gap >= GAP.line)
    return inOrder || !(next.amount || (UNFINISHED.test(previous.key) && item.gap === GAP.line));
  const isApart = /\s$/.test(item.before) && !item.before.includes("(") && /^[.)] /.test(item.after);
  return isApart && !next.amount && item.gap >= (inOrder && previous.is !== "number" ? GAP.clause : GAP.sentence);
}

/** The cells of a row such as "Name | Count | Skills" that starts at `at`, or none. */
export function headerAt(items: Item[], at: number): Item[] {
  const [first = EDGE, second = EDGE] = [items[at], items[at + 1]];
  if (first.key !== "name" || first.gap < GAP.line || !/[|,;\t]/.test(second.before)) return [];
  let end = at + 1;
  while ((items[end] ?? EDGE).gap < GAP.line) end++;
  const cells = items.slice(at, end);
  // A last cell such as "Skills" has gone into the punctuation of the next line.
  const hasTitles =
    cells.some(({ is, key }) => is !== "word" || /^(skills?|stats|kind|type)$/.test(key)) ||
    /\p{L}/u.test(items[end]?.before ?? "");
  return hasTitles && !cells.some(({ is, amount }) => amount ?? is === "number") ? cells : [];
}
