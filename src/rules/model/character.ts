import type { AddOnCharacter } from "./add-on";
import type { FightRound } from "./fight";
import type { ChipTotals, RecordedEvent, RecordedRoll } from "./history";
import type { LedgerEntry, Pool, PoolName } from "./pool";
import type { RuleRecord } from "./rule-state";
import { FIELD_MANUAL, type SkillList, type Skills } from "./skills";

export const KINDS = ["hero", "mook", "antagonist", "horror", "supporting"] as const;

export type Kind = (typeof KINDS)[number];

export const HORROR_FORMS = ["vulnerable", "immune", "pressure"] as const;

export type HorrorForm = (typeof HORROR_FORMS)[number];

/** What a card keeps of a character, so that it can still be shown after they are deleted. */
export interface CharacterRef {
  uuid: string;
  name: string;
  img: string;
  kind: Kind;
}

/** "Always", "Spend a chip" and "+2" Knacks. */
export const KNACK_SHAPES = ["always", "spend", "bonus"] as const;

export type KnackShape = (typeof KNACK_SHAPES)[number];

export interface Knack {
  id: string;
  name: string;
  shape: KnackShape;
  /** The skill that a +2 Knack adds to, or that another shape's text calls for. */
  skill: string;
  /** When a +2 Knack applies. */
  situation: string;
  /** Using it asks the GM a question. */
  question: boolean;
  /** It lets its owner work rituals. */
  casting: boolean;
  /** The terms that house rules have added to it. */
  house?: Record<string, unknown>;
}

/** An item of a sub-type that a house rule has added. */
export interface RuleItem {
  id: string;
  name: string;
  type: string;
  system: Record<string, unknown>;
}

/** Something that takes harm in place of the pools. It can be empty without its owner being out. */
export interface HarmTrack extends Pool {
  /** Its name is `FM.Track.<key>`. */
  key: string;
  /** The kinds of attack that it takes. */
  harms: PoolName[];
}

export interface Wound {
  id: string;
  name: string;
}

/**
 * A `guard` is full defense. A `fall` records that the bad choice for this fall to Resolve 0 has been asked for.
 * A `withdrawn` is a used Setup that was then taken back. It is kept so that it stays used if it is granted again.
 */
export const CONDITION_KINDS = ["setup", "guard", "concession", "fall", "withdrawn"] as const;

export interface TimedCondition extends FightRound {
  id: string;
  kind: (typeof CONDITION_KINDS)[number];
  name: string;
  scene: number;
  /** For full defense: the number of the holder's latest action roll when they took it. */
  action: number;
  /** For a Setup: the roll that used it. Kept, so that undoing that roll gives it back. */
  usedBy: string;
}

/** A question that a Knack has asked, and the GM has yet to answer. */
export interface OpenQuestion {
  /** The id of the card that asked it. */
  id: string;
  who: CharacterRef;
  knack: Knack;
  question: string;
}

export interface History extends ChipTotals {
  /** The latest rolls, oldest first, without defenses. */
  rolls: RecordedRoll[];
  questions: OpenQuestion[];
  events: RecordedEvent[];
  /** When a chip was last earned, and last spent; 0 if never. */
  earnedAt: number;
  spentAt: number;
}

export const NO_HISTORY: History = {
  rolls: [],
  questions: [],
  events: [],
  earned: 0,
  spent: 0,
  taken: 0,
  earnedAt: 0,
  spentAt: 0,
};

export const MILESTONE_USES = ["swap", "raise", "changeKnack", "addKnack", "buyKnack", "rewrite", "pass"] as const;
export type MilestoneUse = (typeof MILESTONE_USES)[number];

/** What a milestone can be spent on, unless it says otherwise. */
export const USUAL_MILESTONE_USES: readonly MilestoneUse[] = ["swap", "changeKnack", "addKnack", "raise"];

export interface Milestone {
  id: string;
  allows?: readonly MilestoneUse[];
  /** Empty until it is spent. */
  use: MilestoneUse | "";
  /** For a raise: the rating that the skill had. */
  from: number;
}

export interface Character extends CharacterRef {
  skillList: SkillList;
  skills: Skills;
  /** For a mook group, both pools are its head count. */
  grit: Pool;
  resolve: Pool;
  /** Null unless a house rule keeps harm in tracks of its own. The pools then only mirror those, for token bars. */
  tracks: HarmTrack[] | null;
  /** With `tracks`, this says whether they are out, and nobody breaks. */
  takenOut: boolean;
  chips: number;
  /** The chips that they start a session with. */
  allowance: number;
  /** The recent changes to pools and chips, so that any one can be replaced or undone. */
  ledger: LedgerEntry[];
  /** Setups, full defense and the other timed conditions, including expired ones that an undo may need. */
  holdings: TimedCondition[];
  history: History;
  knacks: Knack[];
  wounds: Wound[];
  items: RuleItem[];
  milestones: Milestone[];
  /** A supporting character who does not fight. They have no pools and no turn. */
  bystander: boolean;
  /** Like a vehicle, it has no skills, and others roll for it. */
  passive: boolean;
  /** The GM has set the Out status by hand. */
  markedOut: boolean;
  /** A hero who is sitting out. */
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
  /** What house rules have recorded for this character in play. */
  notes: RuleRecord[];
  /** Only on a character of an add-on game. */
  addOn?: AddOnCharacter;
}

export const CHIPS_PER_SESSION = 5;

/** The values for whatever a kind of character does not have. */
export const CHARACTER_DEFAULTS = {
  skillList: FIELD_MANUAL,
  chips: 0,
  allowance: CHIPS_PER_SESSION,
  history: NO_HISTORY,
  milestones: [],
  tracks: null,
  takenOut: false,
  items: [],
  passive: false,
  bystander: false,
  markedOut: false,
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
export const BLANK_CHARACTER: Character = {
  ...CHARACTER_DEFAULTS,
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

export const KNACKS_PER_HERO = 3;
