// The lines under "Knacks:" and its like, which may look like entries: "- Dead Eye: +2 Shoot at long range".
import { opensText, type Piece } from "./facts";
import { goesOnInWords } from "./ratings";
import { EDGE, GAP } from "./tokens";

/** With its indent, so that a list inside a list differs from the one around it. */
function bulletOf({ before }: Piece): string {
  return /\n([ \t]*(?:[^\s*_"“(]|\*(?= )))[^\n]*$/.exec(before)?.[1] ?? "";
}

function lineAt(pieces: Piece[], start: number): Piece[] {
  let end = start + 1;
  while ((pieces[end] ?? EDGE).gap < GAP.line) end++;
  return pieces.slice(start, end);
}

/** One rating that goes on to say when it applies, or that stands in the same paragraph as "+2 Shoot". */
function isBonus(line: Piece[]): boolean {
  const at = line.findIndex(({ amount }) => amount);
  const [first = EDGE, rating = EDGE]: (Piece | undefined)[] = [line[0], line[at]];
  const isShort = !!rating.leads && at > 0 && first.gap === GAP.line;
  return (
    rating.amount?.form === "signed" &&
    (goesOnInWords(line[at + 1]) || isShort) &&
    !line.slice(at + 1).some(({ amount }) => amount)
  );
}

/** The lines from `start` on that are items under the label. */
export function linesUnder(label: Piece, pieces: Piece[], start: number): Piece[][] {
  const lines: Piece[][] = [];
  const opening = pieces[start] ?? EDGE;
  const bullet = pieces[start - 1] === label && bulletOf(opening) !== bulletOf(label) ? bulletOf(opening) : "";
  for (let at = start; at < pieces.length && (pieces[at] ?? EDGE).gap >= GAP.line;) {
    const line = lineAt(pieces, at);
    const [first = EDGE]: Piece[] = line;
    const ratings = line.filter(({ amount }) => amount).length;
    const isEntry = ratings > (/\n\s*\n/.test(first.before) ? 0 : 1) && !goesOnInWords(line.at(-1));
    const isListed = !!bullet && bulletOf(first) === bullet && !isEntry && !first.fact;
    if (opensText(first) || !(isListed || isBonus(line))) break;
    lines.push(line);
    at += line.length;
  }
  return lines;
}
