// Which words in front of some facts are a name, and which only label or describe.
import { hasColon, isKind, type Piece, startsSmall } from "./facts";
import { type FindNearest, isMisrated, isProse, type Phrase, startsWithCount } from "./phrases";
import { EDGE, GAP, isUnsigned } from "./tokens";

const LABEL_WORD = new RegExp(
  "^(?:attacks?|defends?|defen[cs]es?|offen[cs]e|resists?|rolls?|uses|fights|physical|mental|social|combat|melee|ranged|" +
    "best|top|peak|main|primary|secondary|others?|also|skills?|stats|ratings|pools|stress|health|motivation|and)$",
);

/** "Attack:", "Other skills:" or "They defend with": more about the entry at hand. */
export function isSubLabel(phrase: Phrase): boolean {
  const [first = EDGE, second] = phrase;
  const isSentence =
    /^(he|she|it|they)$/.test(first.key) && !!second && startsSmall(second) && second.gap === GAP.space;
  return isSentence || phrase.every(({ key }) => LABEL_WORD.test(key));
}

/** "Sneaking past them is Prowl +3", as against "Rask has Prowl +3". */
export function isClause(phrase: Phrase, next: Piece): boolean {
  const [first = EDGE, last = EDGE] = [phrase[0], phrase.at(-1)];
  const isWordy = first.gap < GAP.line && !startsSmall(first) && startsSmall(last) && !startsWithCount(phrase);
  return isWordy && /^ \p{L}[\p{L} ]*$/u.test(next.before);
}

/** "The Mad Scientist" or "Mad scientist and inventor". */
function isEpithet(phrase: Phrase): boolean {
  const [first = EDGE, last = EDGE] = [phrase[0], phrase.at(-1)];
  return !startsWithCount(phrase) && (/^(the|an?)$/.test(first.key) || (!startsSmall(first) && startsSmall(last)));
}

function mayHaveEpithet(phrase: Phrase, afterText: boolean): boolean {
  const [first = EDGE, last = EDGE] = [phrase[0], phrase.at(-1)];
  const isHeading = first.before.includes("#") || hasColon(last) || isKind(last) || last.is === "number";
  return !isHeading && !isEpithet(phrase) && !isProse(phrase) && (!afterText || first.gap === GAP.block);
}

/** Of the phrases before the fact `next`, the one most like a name. */
export function likeliestName(
  phrases: Phrase[],
  next: Piece,
  afterText: boolean,
  nearest: FindNearest,
): Phrase | undefined {
  const isFigure = ([first = EDGE, second]: Phrase): boolean =>
    !second && isUnsigned(first) && !/^\p{Lu}/u.test(first.text);
  const names = phrases.filter((phrase) => !isMisrated(phrase, nearest) && !isFigure(phrase) && !isSubLabel(phrase));
  const last = names.at(-1);
  if (last === phrases.at(-1) && next.gap < GAP.sentence) return last;
  const lines = names.filter(([first = EDGE]) => first.gap >= GAP.line);
  if (lines.at(-1)?.at(-1)?.line === next.line) return lines.at(-1);
  const at = lines.findLastIndex((phrase) => !isProse(phrase));
  const above = lines[at - 1];
  const name = lines[at];
  // A pressure's own name is often "The" something.
  const describes =
    above &&
    next.is !== "pressure" &&
    name?.[0]?.gap === GAP.line &&
    isEpithet(name) &&
    mayHaveEpithet(above, afterText);
  return (describes ? above : name) ?? lines.at(-1) ?? last;
}
