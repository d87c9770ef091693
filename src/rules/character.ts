import type { Holding } from "./holdings";
import type { HouseNote } from "./house/notes";
import { amended } from "./house/points";
import type { Knack } from "./knacks";
import type { LedgerEntry } from "./ledger";
import type { TableOptions } from "./options";
import type { Pool } from "./pools";
import { bestOf, FIELD_MANUAL, PRESSURE_SKILL, ratingIn, type SkillList, type Skills } from "./skills";
import type { Wound } from "./wounds";

export const KINDS = ["hero", "mook", "antagonist", "horror"] as const;
export type Kind = (typeof KINDS)[number];

export const HORROR_FORMS = ["vulnerable", "immune", "pressure"] as const;
export type HorrorForm = (typeof HORROR_FORMS)[number];

/** What a card keeps of a character, so that it still reads when they are deleted. */
export interface Who {
  uuid: string;
  name: string;
  img: string;
  kind: Kind;
}

export interface Character extends Who {
  skillList: SkillList;
  skills: Skills;
  /** For a mook group, both pools are its head count. */
  grit: Pool;
  resolve: Pool;
  chips: number;
  /** The chips that they start a session with. */
  allowance: number;
  ledger: LedgerEntry[];
  holdings: Holding[];
  knacks: Knack[];
  wounds: Wound[];
  benched: boolean;
  /** Only a hero can leave the choice of defense to their player. */
  defendsAutomatically: boolean;
  armed: boolean;
  immune: boolean;
  /** The one rating of a pressure; null for everyone else. */
  pressure: number | null;
  /** The skill that the GM has fixed for resisting this horror, if any. */
  resistedWith: string;
  /** What house rules have added to their sheet. */
  house: Record<string, unknown>;
  notes: HouseNote[];
}

export const CHIPS_PER_SESSION = 5;

/** The values for whatever a kind of character does not have. */
export const PLAIN_TRAITS = {
  skillList: FIELD_MANUAL,
  chips: 0,
  allowance: CHIPS_PER_SESSION,
  benched: false,
  defendsAutomatically: true,
  armed: false,
  immune: false,
  pressure: null,
  resistedWith: "",
  house: {},
  notes: [],
} satisfies Partial<Character>;

/** Someone with nothing on their sheet. */
export const NOBODY: Character = {
  ...PLAIN_TRAITS,
  uuid: "",
  name: "",
  img: "",
  kind: "hero",
  skills: {},
  ledger: [],
  holdings: [],
  knacks: [],
  wounds: [],
  grit: { value: 0, max: 0 },
  resolve: { value: 0, max: 0 },
};

export function whoIs({ uuid, name, img, kind }: Who): Who {
  return { uuid, name, img, kind };
}

export function rollableSkills(character: Character): readonly string[] {
  return character.pressure === null ? character.skillList.skills : [PRESSURE_SKILL];
}

export function bestSkillOf(character: Character): string {
  return bestOf(character.skills, rollableSkills(character));
}

/** As the house rules have them in this scene. */
export function seenUnder(options: Partial<TableOptions>, character: Character, scene: number): Character {
  return amended(options, character, (rule, soFar) => rule.character?.(soFar, scene));
}

export function ratingOf(character: Character, skill: string): number {
  return character.pressure ?? ratingIn(character.skills, skill);
}

export function isOut({ grit }: Character): boolean {
  return grit.max > 0 && grit.value === 0;
}

export function isBroken({ kind, resolve }: Character): boolean {
  return kind !== "mook" && resolve.max > 0 && resolve.value === 0;
}

const HEADS_PER_ACTION = 4;

export function actionsPerRound(character: Character): number {
  if (isOut(character)) return 0;
  return character.kind === "mook" ? Math.ceil(character.grit.value / HEADS_PER_ACTION) : 1;
}
