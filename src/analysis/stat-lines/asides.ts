// An aside is text that a stat line has no field for, under a label such as "Knacks:" or "Gear:". Its lines may look
// like entries: "- Dead Eye: +2 Shoot at long range".
import { continuesInWords, firstOf, GAP, isTextLabel, lastOf, lineFrom, type Token, tokenAt } from "./token";

export function endsAside(token: Token): boolean {
  return !!token.isStat && (token.gap >= GAP.sentence || isTextLabel(token));
}

/** Includes the indent, so that a nested list differs from the one around it. */
function bulletOf({ before }: Token): string {
  return /\n([ \t]*(?:[^\s*_"“(]|\*(?= )))[^\n]*$/.exec(before)?.[1] ?? "";
}

/** A Knack's bonus: one rating that goes on to say when it applies, or "Dead Eye: +2 Shoot" in the same paragraph. */
function isBonus(line: Token[]): boolean {
  const at = line.findIndex(({ amount }) => amount);
  const rating = tokenAt(line, at);
  if (rating.amount?.form !== "signed" || line.slice(at + 1).some(({ amount }) => amount)) return false;
  const isNamedBonus = !!rating.numberFirst && at > 0 && firstOf(line).gap === GAP.line;
  return isNamedBonus || continuesInWords(tokenAt(line, at + 1));
}

function looksLikeEntry(line: Token[]): boolean {
  const followsBlankLine = /\n\s*\n/.test(firstOf(line).before);
  const ratings = line.filter(({ amount }) => amount).length;
  return ratings >= (followsBlankLine ? 1 : 2) && !continuesInWords(lastOf(line));
}

/** The lines from `start` on that are listed under the label. */
export function linesUnder(label: Token, tokens: Token[], start: number): Token[][] {
  const firstBullet = bulletOf(tokenAt(tokens, start));
  const hasOwnList = tokens[start - 1] === label && firstBullet !== "" && firstBullet !== bulletOf(label);
  const lines: Token[][] = [];
  let at = start;
  while (at < tokens.length && tokenAt(tokens, at).gap >= GAP.line) {
    const line = lineFrom(tokens, at);
    const first = firstOf(line);
    const isListed = hasOwnList && bulletOf(first) === firstBullet && !looksLikeEntry(line) && !first.isStat;
    if (isTextLabel(first) || !(isListed || isBonus(line))) break;
    lines.push(line);
    at += line.length;
  }
  return lines;
}
