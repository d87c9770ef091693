import type { CharacterRef, Wound } from "./character";
import type { Dice, DieResult } from "./dice";
import type { PoolName } from "./pool";
import type { RuleState } from "./rule-state";
import type { Reach } from "./scene";
import type { LocalizedText } from "./text";

/** A contest is two characters rolling against each other, with no damage. */
export const ACTIONS = ["overcome", "attack", "setup", "contest", "defend"] as const;

export type Action = (typeof ACTIONS)[number];

export const OUTCOMES = ["failure", "tie", "success", "style"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const BONUS_SOURCES = ["modifier", "chip", "setup", "knack", "help", "guard", "house"] as const;

export interface Bonus {
  source: (typeof BONUS_SOURCES)[number];
  value: number;
  /** The Setup, Knack or helper that gave it. For a house rule's, the id is the key of its label. */
  id: string;
  name: string;
}

/** What a roller declares before the dice fall. There is room for one Setup and one Knack, so neither stacks. */
export interface Declaration {
  skill: string;
  modifier?: number;
  plusOne?: boolean;
  setup?: string;
  knack?: string;
  /** Among what house rules offer. */
  choices?: Record<string, string>;
}

export interface Targeting extends Pick<Declaration, "choices"> {
  action: Action;
  skill: string;
  targets?: string[];
  /** Whether an attack or a Setup is physical or mental, where that is not the skill's usual. */
  pool?: PoolName | null;
  /** The other side's skill in a contest, where it is not the same one. */
  against?: string;
}

/** Everything that is added to the dice. */
export interface RollModifiers {
  skill: string;
  /** Null where a house rule has put the skill into the dice. */
  rating: number | null;
  bonuses: Bonus[];
  house: RuleState;
}

/** One character's roll on a card. */
export interface RollResult extends RollModifiers {
  dice: Dice;
  /** The second dice, which stand even when they are worse. Empty until they are bought. */
  reroll: Dice;
  /** How the first and the second dice lie. Empty for plain Fate dice. */
  faces: DieResult[];
  refaces: DieResult[];
  /** The user who rolled; empty for an automatic defense. */
  by: string;
  /** The roller's latest action roll at the time. A later one ends the offer of a reroll. */
  action: number;
}

/** What one attack comes to against one defense. */
export interface Hit {
  margin: number;
  landed: boolean;
  damage: number;
  /** A wound may soak it. */
  woundable: boolean;
  /** A house rule sees to the damage, which does not come off the pool. */
  diverted?: boolean;
  /** In place of the amount of damage and the reason for it. */
  headline?: LocalizedText;
  notes: LocalizedText[];
}

export interface Harm {
  pool: PoolName;
  flatDamage: number | null;
}

/** One target's side of an exchange. */
export interface TargetResponse {
  who: CharacterRef;
  /** The skills that they may answer with. */
  skills: string[];
  /** Null until they have answered. */
  roll: RollResult | null;
  /** A hit does nothing to them. */
  unharmable: boolean;
  /** They were in full defense when the roll was made, however late they answer. */
  guarded: boolean;
  reach: Reach;
  /** What they would take in place of a big hit. */
  wound: Wound | null;
  /** What house rules make of the attack. Null without any. */
  hit: Hit | null;
  house: RuleState;
}

export const COST_CHOICES = ["open", "taken", "left"] as const;

/** The GM's price for a failure or a tie. It counts only while the roll has that outcome. */
export interface Cost {
  outcome: Outcome;
  text: string;
  choice: (typeof COST_CHOICES)[number];
}

export interface SetupMade {
  name: string;
  holder: CharacterRef | null;
}
