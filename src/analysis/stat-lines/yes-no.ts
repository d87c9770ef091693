// Stats that are answered yes or no: "Armed: no", "Immunity: none", "[ ] Armed".
import { GAP, merged, type Token } from "./token";

const YES = /^(?:yes|true|y)$/i;
const NO = /^(?:no|not|never|false|n|none|0)$/i;

function isYesOrNo({ type }: Token): boolean {
  return type === "armed" || type === "unarmed" || type === "immune" || type === "conditionMet";
}

/** The token and its answer as one, if `next` is an answer and not the start of a sentence. */
export function withAnswer(token: Token, next: Token, afterNext: Token): Token | undefined {
  const asks = (isYesOrNo(token) || token.type === "condition") && /^[ *_)]*[:=?(\t\p{Pd}]/u.test(token.after);
  const isOneWord = next.gap < GAP.line && (afterNext.gap > GAP.space || afterNext.type !== "word");
  if (!asks || !isOneWord) return undefined;
  const denied = NO.test(next.text);
  if (!denied && !YES.test(next.text)) return undefined;
  return { ...merged([token, next]), type: token.type === "condition" ? "immune" : token.type, denied };
}

/** An empty check box in front means no. */
export function withCheckBox(token: Token): Token {
  return isYesOrNo(token) && /(?:\[ ?\]|[☐□])[ \t*_]*$/.test(token.before) ? { ...token, denied: true } : token;
}
