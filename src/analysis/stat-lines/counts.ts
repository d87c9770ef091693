// Head counts that take more than one number or word: "2 dozen", "4 to 6", "2x4".
import { type Problem, problem } from "./block";
import { EDGE, GAP, isLabel, isUnsigned, merged, type Token } from "./tokens";

type Count = Token & { doubts?: Problem[] };

interface Reading {
  length: number;
  value: number;
  exact?: boolean;
}

function readCount([first = EDGE, second = EDGE, third = EDGE]: Token[]): Reading | undefined {
  const value = first.value ?? 0;
  if (isUnsigned(second) && /^(?:[-–]| to )$/i.test(second.before)) return { length: 2, value };
  if (second.gap !== GAP.space) return undefined;
  if (second.key === "dozen") return { length: 2, value: value * 12, exact: true };
  if (third.gap !== GAP.space) return undefined;
  if (second.key === "or" && (isUnsigned(third) || /^(so|more)$/.test(third.key))) return { length: 3, value };
  return second.is === "times" && isUnsigned(third) ? { length: 3, value: value * (third.value ?? 0) } : undefined;
}

/** Makes one number of each. A range gives its first figure. */
export function joinCounts(tokens: Token[]): Count[] {
  const joined: Count[] = [];
  for (let at = 0; at < tokens.length;) {
    const [previous = EDGE, token = EDGE] = [tokens[at - 1], tokens[at]];
    // The number after a label is that label's, and the 2 of "1/2" is no count.
    const isTaken = ((isLabel(previous) || previous.is === "times") && token.gap <= GAP.link) || token.before === "/";
    const count = isUnsigned(token) && !isTaken ? readCount(tokens.slice(at, at + 3)) : undefined;
    if (count) {
      const { length, value, exact } = count;
      const whole = merged(tokens.slice(at, at + length));
      joined.push({ ...whole, value, doubts: exact ? [] : [problem("asCount", whole, { value })] });
    } else joined.push(token);
    at += count?.length ?? 1;
  }
  return joined;
}
