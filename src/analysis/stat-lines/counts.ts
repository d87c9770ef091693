// Head counts that take more than one number or word: "2 dozen", "4 to 6", "2x4".
import { problem } from "./block";
import { BOUNDARY, GAP, isUnsigned, merged, takesNumber, type Token, tokenAt } from "./token";

interface Count {
  /** In tokens. */
  length: number;
  value: number;
  /** It has only one reading, so the GM need not check it. */
  exact?: boolean;
}

function readCount([first = BOUNDARY, second = BOUNDARY, third = BOUNDARY]: Token[]): Count | undefined {
  const value = first.value ?? 0;
  if (isUnsigned(second) && /^(?:[-–]| to )$/i.test(second.before)) return { length: 2, value };
  if (second.gap !== GAP.space) return undefined;
  if (second.key === "dozen") return { length: 2, value: value * 12, exact: true };
  if (third.gap !== GAP.space) return undefined;
  if (second.key === "or" && (isUnsigned(third) || /^(so|more)$/.test(third.key))) return { length: 3, value };
  return second.type === "times" && isUnsigned(third) ? { length: 3, value: value * (third.value ?? 0) } : undefined;
}

/** Not the number after a skill or a pool, nor the 2 of "1/2". */
function canStartCount(previous: Token, token: Token): boolean {
  const belongsToPrevious = (takesNumber(previous) || previous.type === "times") && token.gap <= GAP.link;
  return isUnsigned(token) && !belongsToPrevious && token.before !== "/";
}

/** Makes one token of each such count. A range counts as its first number. */
export function joinCounts(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  let at = 0;
  while (at < tokens.length) {
    const token = tokenAt(tokens, at);
    const count = canStartCount(tokenAt(tokens, at - 1), token) ? readCount(tokens.slice(at, at + 3)) : undefined;
    if (count) {
      const { length, value, exact } = count;
      const whole = merged(tokens.slice(at, at + length));
      joined.push({ ...whole, value, problems: exact ? [] : [problem("asCount", whole, { value })] });
    } else {
      joined.push(token);
    }
    at += count?.length ?? 1;
  }
  return joined;
}
