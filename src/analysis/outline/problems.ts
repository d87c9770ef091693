import { NAME_LIMIT, SENTENCE_LIMIT } from "../../rules/engine/input";
import { cutTo, nameKey, shortened } from "../../rules/engine/text";
import type { TextValues } from "../../rules/model/text";
import { editDistance } from "../edit-distance";
import type { Problem } from "../stat-lines/block";

/** Something is left out, or stays on the page as prose. */
const WARNINGS = [
  "notText",
  "tooLong",
  "tooManyScenes",
  "noScenes",
  "badCharacters",
  "notAHeading",
  "unknownLabel",
  "strayDetail",
  "notInScene",
  "empty",
  "nameTooLong",
  "textTooLong",
  "twice",
  "notAChoice",
  "unlabelledStats",
  "unlabelledRoll",
  "noSkill",
  "unknownSkill",
  "twoSkills",
  "disagree",
  "badNumber",
  "unknownZone",
  "tooManyZones",
  "badCrossing",
  "cutOff",
  "badBox",
  "needsBoxes",
  "unknownCharacter",
  "notAMook",
  "badCell",
  "nobodyToAmbush",
  "unknownClue",
  "unknownClock",
  "unknownFlag",
  "unknownScene",
  "unknownLink",
  "noChase",
  "tooManyCaptions",
  "unknownPicture",
  "notAPath",
  "onlyWords",
  "statLine",
] as const;

/** The reader made a choice that is probably right. */
const REMARKS = ["noTitle", "noDifficulty", "usualSize", "statRemark"] as const;

export type OutlineReason = (typeof WARNINGS)[number] | (typeof REMARKS)[number];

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

/** Looking for near misses is slow, and nobody reads this far down a list. */
const MOST_SUGGESTIONS = 100;

/** The name that this one is a slip for, if any. */
export function nearestTo(name: string, names: Iterable<string>): string | undefined {
  const key = nameKey(name);
  const allowed = key.length < 7 ? 1 : 2;
  if (key.length > NAME_LIMIT) return undefined;
  return [...names].find((other) => {
    const otherKey = nameKey(other);
    return Math.abs(otherKey.length - key.length) <= allowed && editDistance(key, otherKey) <= allowed;
  });
}

export class Problems {
  readonly list: OutlineProblem[] = [];

  add(
    reason: OutlineReason,
    line: number,
    text = "",
    values: TextValues = {},
    more: Partial<OutlineProblem> = {},
  ): void {
    const level = REMARKS.some((remark) => remark === reason) ? "remark" : "warning";
    this.list.push({ reason, level, line, values: { text: shortened(text, LONGEST_QUOTATION), ...values }, ...more });
  }

  /** For a name that is not among `names`. */
  addUnknown(reason: OutlineReason, line: number, name: string, names: Iterable<string>): void {
    this.add(
      reason,
      line,
      name,
      {},
      { nearest: this.list.length < MOST_SUGGESTIONS ? nearestTo(name, names) : undefined },
    );
  }

  /** False, and reported, for a name that the game would refuse. */
  allowsName(name: string, line: number): boolean {
    const fits = cutTo(name, NAME_LIMIT) === name;
    if (!name) this.add("empty", line);
    else if (!fits) this.add("nameTooLong", line, name, { limit: NAME_LIMIT });
    return name !== "" && fits;
  }

  allowsText(text: string, line: number): boolean {
    const fits = cutTo(text, SENTENCE_LIMIT) === text;
    if (!fits) this.add("textTooLong", line, text, { limit: SENTENCE_LIMIT });
    return fits;
  }

  allowsNumber(value: number, line: number, lowest: number, highest: number): boolean {
    const fits = Number.isInteger(value) && value >= lowest && value <= highest;
    if (!fits) this.add("badNumber", line, String(value), { lowest, highest });
    return fits;
  }
}
