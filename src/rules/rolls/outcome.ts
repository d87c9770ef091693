import type { Outcome } from "../model/roll";

const STYLE_MARGIN = 3;

/** The margin is the total minus whatever it was rolled against. */
export function outcomeOf(margin: number): Outcome {
  if (margin < 0) return "failure";
  if (margin === 0) return "tie";
  return margin < STYLE_MARGIN ? "success" : "style";
}
