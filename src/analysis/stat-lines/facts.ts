// Step 3: which items state something. "Armed", "horror" and "line" do so alone, but not inside a name or a sentence.
import { answered, withCheckBox } from "./answers";
import { type Problem, problem } from "./block";
import { headerAt, isListNumber, isPageNumber } from "./layout";
import { goesOnInWords, isCount, type Item, touchesWord } from "./ratings";
import { EDGE, GAP, isLabel, isUnsigned, merged } from "./tokens";

export interface Piece extends Item {
  fact?: boolean;
}

export function isKind({ is, amount }: Item): boolean {
  return is === "mook" || is === "antagonist" || is === "horror" || (is === "pressure" && !amount);
}

/** "Wants:" and its like, after which comes free text. */
export function opensText({ is }: Item): boolean {
  return is === "want" || is === "line" || is === "condition" || is === "aside";
}

export function hasColon({ after }: Item): boolean {
  return /^[\s*_)!]*[:=]/.test(after);
}

export function startsSmall({ text }: Item): boolean {
  return /^\p{Ll}/u.test(text);
}

function opensTextHere(previous: Item, item: Item, next: Item): boolean {
  const inside = touchesWord(previous, item);
  if (hasColon(item) || /^[ *]*[\t\p{Pd}]/u.test(item.after)) return !(inside && next.amount) && previous !== EDGE;
  if (next.is === "quote") return true;
  if (item.is === "line") return !inside && /^(will|wont|would|never|no|not)$/.test(next.key);
  if (item.key === "wants") return previous !== EDGE && (!inside || startsSmall(item)) && next.gap !== GAP.clause;
  return item.is === "condition" && /\s/.test(item.text);
}

function isFact(previous: Item, item: Item, next: Item): boolean {
  if (item.amount) return true;
  if (opensText(item)) return opensTextHere(previous, item, next);
  const inside = touchesWord(previous, item) || (isUnsigned(previous) && item.gap === GAP.space);
  const qualifies = next.gap === GAP.space && !next.amount && (isLabel(next) || isKind(next));
  const runsOn = (goesOnInWords(next) && !/^(with|to)$/.test(next.key)) || qualifies;
  if (item.is === "armed" || item.is === "unarmed") return !runsOn;
  if (item.is === "immune" || item.is === "conditionMet") return !runsOn && (!inside || startsSmall(item));
  if (!isKind(item) && !isLabel(item)) return false;
  // At the start of a line these may be a name or a heading: "Pilot: Shoot +2", "Mooks".
  const heads =
    item.gap >= GAP.line && (hasColon(item) || (isKind(item) && (item.gap === GAP.block || item.key.endsWith("s"))));
  return !inside && !runsOn && !heads && previous !== EDGE;
}

/** A bullet with no space after it reads as a sign: "-4 gunmen". */
function withoutBullet(item: Item, next: Item, isSkillLike: (word: string) => boolean): Item {
  if (item.form !== "signed" || item.gap < GAP.line || !/^([-–]|\+ )\d/.test(item.text)) return item;
  const text = item.text.replace(/^\D+/, "");
  const count: Item = { ...item, form: "digits", value: Number(text), text, gap: GAP.block };
  return isCount(count, next) && !isSkillLike(next.key) ? count : item;
}

export function findFacts(
  items: Item[],
  isSkillLike: (word: string) => boolean,
  report: (problem: Problem) => void,
): Piece[] {
  const pieces: Piece[] = [];
  let parting: Partial<Item> = {};
  let listed = 0;
  for (let at = 0; at < items.length; at++) {
    const [previous = EDGE, next = EDGE]: (Item | undefined)[] = [pieces.at(-1), items[at + 1]];
    const item = withoutBullet({ ...withCheckBox(items[at] ?? EDGE), ...parting }, next, isSkillLike);
    parting = {};
    const answer = answered(item, next, items[at + 2]);
    const header = headerAt(items, at);
    const inOrder = item.value === listed + 1 || (item.value === 1 && item.gap >= GAP.line);
    if (header.length > 0) {
      // Skills as column headings mean that ratings are lost.
      report(problem(header.some(({ skill }) => skill) ? "notUnderstood" : "skipped", merged(header)));
      at += header.length - 1;
    } else if (isPageNumber(item, next)) {
      report(problem("skipped", item));
      if (startsSmall(next)) parting = { gap: GAP.line, before: item.before.replace(/\n.*/s, "\n") };
    } else if (isListNumber(previous, item, next, inOrder) && !(opensText(next) && hasColon(next))) {
      // Out of order, it may have been something else.
      if (!inOrder) report(problem("skipped", item));
      [listed, parting] = [item.value ?? 0, { gap: GAP.block, before: "\n" }];
    } else if (answer) {
      pieces.push({ ...answer, fact: true });
      at++;
    } else if (item.is === "resistedWith" && next.skill && !next.amount) {
      pieces.push({ ...merged(items.slice(at, ++at + 1)), skill: next.skill, fact: true });
    } else pieces.push({ ...item, fact: isFact(previous, item, next) });
  }
  return pieces;
}
