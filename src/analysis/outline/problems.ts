import { NAME_LIMIT, SENTENCE_LIMIT } from "../../rules/engine/input";
import { cutTo, nameKey, shortened } from "../../rules/engine/text";
import type { TextValues } from "../../rules/model/text";
import { editDistance } from "../edit-distance";
import type { Problem } from "../stat-lines/block";

/** Something is left out, or stays on the page as prose. */
type Warning =
  | "notText"
  | "tooLong"
  | "tooManyScenes"
  | "noScenes"
  | "badCharacters"
  | "notAHeading"
  | "unknownLabel"
  | "strayDetail"
  | "buriedLabel"
  | "notInScene"
  | "empty"
  | "nameTooLong"
  | "textTooLong"
  | "twice"
  | "notAChoice"
  | "unlabelledStats"
  | "unlabelledRoll"
  | "noSkill"
  | "unknownSkill"
  | "twoSkills"
  | "twoDifficulties"
  | "sharedBrackets"
  | "secretObjective"
  | "disagree"
  | "badNumber"
  | "unknownZone"
  | "tooManyZones"
  | "badCrossing"
  | "cutOff"
  | "badBox"
  | "needsBoxes"
  | "unknownCharacter"
  | "notAMook"
  | "badCell"
  | "nobodyToAmbush"
  | "unknownClue"
  | "unknownClock"
  | "unknownFlag"
  | "unknownScene"
  | "unknownLink"
  | "noChase"
  | "tooManyCaptions"
  | "unknownPicture"
  | "notAPath"
  | "onlyWords"
  | "statLine";

/** The reader made a choice that is probably right. */
const REMARKS = ["noTitle", "noDifficulty", "usualSize", "statRemark"] as const;

export type OutlineReason = Warning | (typeof REMARKS)[number];

export interface OutlineProblem {
  reason: OutlineReason;
  level: "warning" | "remark";
  /** Counted from 1; 0 for the text as a whole. */
  line: number;
  values: TextValues;
  /** What was probably meant. */
  nearest?: string;
  /** What the stat-line reader said. */
  inStatLine?: Problem;
}

const LONGEST_QUOTATION = 60;

/** Looking for near misses is slow, so an outline gets only so many searches, each among so many names. */
const SEARCH_LIMITS = { searches: 200, names: 1000 };

/** Both are as `nameKey` gives them. */
export function isSlipFor(key: string, other: string): boolean {
  const allowed = key.length < 7 ? 1 : 2;
  if (key.length > NAME_LIMIT || Math.abs(other.length - key.length) > allowed) return false;
  // Each letter that the other lacks costs an edit, and counting them is much quicker than the distance.
  const lacking = [...key].filter((letter) => !other.includes(letter));
  return lacking.length <= allowed && editDistance(key, other) <= allowed;
}

/** Counting characters as people see them is slow, and there are never more of them than `length`. */
export function fitsIn(text: string, limit: number): boolean {
  return text.length <= limit || cutTo(text, limit) === text;
}

export class Problems {
  readonly list: OutlineProblem[] = [];
  #searches = 0;

  add(
    reason: OutlineReason,
    line: number,
    text = "",
    values: TextValues = {},
    more: Partial<OutlineProblem> = {},
  ): void {
    const level = REMARKS.some((remark) => remark === reason) ? "remark" : "warning";
    const quoted = fitsIn(text, LONGEST_QUOTATION) ? text : shortened(text, LONGEST_QUOTATION);
    this.list.push({ reason, level, line, values: { text: quoted, ...values }, ...more });
  }

  /** The name that this one is a slip for, if any. */
  nearestTo(name: string, ...lists: Iterable<string>[]): string | undefined {
    this.#searches += 1;
    if (this.#searches > SEARCH_LIMITS.searches) return undefined;
    const key = nameKey(name);
    for (const names of lists) {
      let tried = 0;
      for (const other of names) {
        if (isSlipFor(key, nameKey(other))) return other;
        tried += 1;
        if (tried === SEARCH_LIMITS.names) break;
      }
    }
    return undefined;
  }

  /** For a name that is in none of the `lists`. */
  addUnknown(reason: OutlineReason, line: number, name: string, ...lists: Iterable<string>[]): void {
    this.add(reason, line, name, {}, { nearest: this.nearestTo(name, ...lists) });
  }

  /** False, and reported, for a name that the game would refuse. */
  allowsName(name: string, line: number): boolean {
    const fits = fitsIn(name, NAME_LIMIT);
    if (!name) this.add("empty", line);
    else if (!fits) this.add("nameTooLong", line, name, { limit: NAME_LIMIT });
    return name !== "" && fits;
  }

  allowsText(text: string, line: number): boolean {
    const fits = fitsIn(text, SENTENCE_LIMIT);
    if (!fits) this.add("textTooLong", line, text, { limit: SENTENCE_LIMIT });
    return fits;
  }

  allowsNumber(value: number, line: number, lowest: number, highest: number): boolean {
    const fits = Number.isInteger(value) && value >= lowest && value <= highest;
    if (!fits) this.add("badNumber", line, String(value), { lowest, highest });
    return fits;
  }
}
