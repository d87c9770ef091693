// What belongs to the page and not to an entry: page numbers, list numbers and a table's header.
import { ENTRY_LIMIT } from "./block";
import { DANGLING_WORD, GAP, lineFrom, type Token, tokenAt } from "./token";

export function isPageNumber(token: Token, next: Token): boolean {
  return token.type === "page" || (token.form === "digits" && token.gap >= GAP.line && next.gap >= GAP.line);
}

/** The "2." of a numbered list, but not the end of "$10,000." or of "revenge for 18." wrapped before its number. */
export function isListNumber(previous: Token, token: Token, next: Token, inOrder: boolean): boolean {
  const isMarked = token.form === "digits" && next.gap < GAP.line && /^\**([.)]|:(?!$)| ?\p{Pd} )/u.test(token.after);
  if (!isMarked || (token.value ?? 0) > ENTRY_LIMIT) return false;
  if (token.gap >= GAP.line) {
    const endsWrappedSentence = DANGLING_WORD.test(previous.key) && token.gap === GAP.line;
    return inOrder || (!next.amount && !endsWrappedSentence);
  }
  const isApart = /\s$/.test(token.before) && !token.before.includes("(") && /^[.)] /.test(token.after);
  const gapNeeded = inOrder && previous.type !== "number" ? GAP.clause : GAP.sentence;
  return isApart && !next.amount && token.gap >= gapNeeded;
}

/** The cells of a row such as "Name | Count | Skills" that starts at `at`, or none. */
export function headerAt(tokens: Token[], at: number): Token[] {
  const first = tokenAt(tokens, at);
  if (first.key !== "name" || first.gap < GAP.line || !/[|,;\t]/.test(tokenAt(tokens, at + 1).before)) return [];
  const cells = lineFrom(tokens, at);
  const hasTitle = cells.some(({ type, key }) => type !== "word" || /^(skills?|stats|kind|type)$/.test(key));
  // The tokenizer moves a last cell such as "Skills" into the punctuation before the next line.
  const hadTitle = /\p{L}/u.test(tokenAt(tokens, at + cells.length).before);
  const hasNumber = cells.some(({ type, amount }) => amount ?? type === "number");
  return (hasTitle || hadTitle) && !hasNumber ? cells : [];
}
