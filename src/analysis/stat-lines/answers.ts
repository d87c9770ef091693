// Facts that are answered yes or no: "Armed: no", "Immunity: none", "[ ] Armed".
import type { Item } from "./ratings";
import { EDGE, GAP, merged } from "./tokens";

function isQuestion({ is }: Item): boolean {
  return is === "armed" || is === "unarmed" || is === "immune" || is === "conditionMet";
}

/** The item and its answer as one, if `next` is an answer and not the start of a sentence. */
export function answered(item: Item, next: Item, beyond: Item = EDGE): Item | undefined {
  const asks = (isQuestion(item) || item.is === "condition") && /^[ *_)]*[:=?(\t\p{Pd}]/u.test(item.after);
  const isWhole = next.gap < GAP.line && (beyond.gap > GAP.space || beyond.is !== "word");
  const answer = asks && isWhole && /^(?:(yes|true|y)|no|not|never|false|n|none|0)$/i.exec(next.text);
  if (!answer) return undefined;
  return { ...merged([item, next]), is: item.is === "condition" ? "immune" : item.is, denied: !answer[1] };
}

export function withCheckBox(item: Item): Item {
  return isQuestion(item) && /(?:\[ ?\]|[☐□])[ \t*_]*$/.test(item.before) ? { ...item, denied: true } : item;
}
