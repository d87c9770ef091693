// Where a house rule can change the game. The core calls these, and knows no rule by name.
import type { GameState } from "../model/add-on";
import type { Card, CardAdditions, CardOf, CardType, RollCard } from "../model/card";
import type { Character, Kind, Knack, MilestoneUse } from "../model/character";
import type { Command, HouseCommand } from "../model/command";
import type { DiceSpec } from "../model/dice";
import type { Effect, TrackEffect } from "../model/effect";
import type { Fight } from "../model/fight";
import type { ImportedHarm, PlacedHarm } from "../model/imported";
import type { RuleSettings, TableOptions } from "../model/options";
import type { PoolName } from "../model/pool";
import type { Action, Hit, RollModifiers, TargetResponse } from "../model/roll";
import type { TextTrait, Trait } from "../model/rule-state";
import type { Ladder, SkillList } from "../model/skills";
import type { CommandContext, CommandResult, Table } from "../model/table";
import type { Refusal } from "../model/text";
import type { WaitingItem } from "../model/waiting";

/** The circumstances of one character's roll. */
export interface RollContext {
  table: Table;
  roller: Character;
  /** For someone who responds to a roll, that roll's action. */
  action: Action;
  opponents: Character[];
  /** For whoever makes an attack: the pool that it is aimed at, if that is settled. */
  pool?: PoolName | null;
  /** Their side of the card, if they respond to a roll. */
  response?: TargetResponse;
  /** What they chose among the things that house rules offer before the dice. */
  choices: Record<string, string>;
}

/** An attack on one target, before the dice. */
export interface AttackContext {
  table: Table;
  attacker: Character;
  modifiers: RollModifiers;
  target: Character;
  pool: PoolName;
}

/** What a rule can look at while it changes a character. */
export interface CharacterContext {
  options: TableOptions;
  /** Another character, as stored and with no rule's changes. While Foundry prepares an actor it finds nobody. */
  find(uuid: string): Character | undefined;
}

/**
 * The parts of the plain game that a rule can withdraw, because it has its own:
 * the +1 and the reroll that a chip buys; adding a held Setup to a roll; what a Setup roll gives and costs;
 * the chip for style; the cap on damage, with mooks' flat damage; and the sizes of the opposition's pools.
 */
export const PLAIN_RULES = [
  "plusOne",
  "reroll",
  "setupBonus",
  "setupResult",
  "gift",
  "damageCap",
  "poolSizes",
] as const;
export type PlainRule = (typeof PLAIN_RULES)[number];

/** How much more a character can take. */
export interface Endurance {
  /** Two with the same key take any further hits alike. */
  key: string;
  /** 0 once they are out. For a mook group it is the heads left, and otherwise 1. */
  standing: number;
  /** The most harm that they could still take in all. */
  left: number;
  /** How many lasting injuries they carry. */
  injuries: number;
  after(pool: PoolName, damage: number): Endurance;
}

export interface Advancement {
  /** For each size of milestone, the choices that it gives: each is the uses to pick one from. */
  sizes: Record<string, MilestoneUse[][]>;
  /** Whether a hero with these ratings may raise one that is at `from`. */
  mayRaise(ratings: readonly number[], from: number): boolean;
}

/**
 * Every member is optional, and every function must be pure: it also runs to draw odds and buttons.
 * Rules apply in the order of their registration, each to what the one before it returned.
 */
export interface HouseRule {
  /** The forecast follows this rule, or the rule has no bearing on a fight. Otherwise the forecast says it is left out. */
  inForecast?: boolean;
  /** The printed sheet is true under this rule. Otherwise its rules card says it is left out. */
  inPrint?: boolean;
  /** Replaces the list of skills. */
  skills?: SkillList;
  /** Replaces the ladder of difficulties. */
  ladder?: Ladder;
  /** Replaces the +2 of a Setup, a +2 Knack and full defense. */
  bigBonus?: number;
  /** The numbers that the rule adds to the sheet of this kind of character. */
  traits?(kind: Kind, character?: Character): Trait[];
  /** The texts that it adds to this kind of character's stat line, or to the builder. */
  texts?(kind: Kind): TextTrait[];
  /** Gives a character from another tool the stress and consequences that they had there. */
  importedHarm?(harm: ImportedHarm, character: Character, scene: number): PlacedHarm | undefined;
  withdraws?: readonly PlainRule[];
  /** Replaces who may help with a roll, and how many. */
  teamwork?: { capped: boolean; lowestRating: number };
  /** Replaces the one kind of milestone. */
  advancement?: Advancement;
  /** Changes how a sheet says that a character differs from the usual pattern. */
  buildWarnings?(warnings: Refusal[], character: Character): Refusal[];
  /** Changes how many chips a hero is dealt as a session starts. */
  sessionChips?(chips: number, hero: Character): number;
  /** Whether this +2 Knack can be ticked for this action. Someone who responds to a roll is defending. */
  offersKnack?(knack: Knack, action: Action, roller: Character, table: Table): boolean;
  /** The character as the game is to see them in this scene. Nothing that this changes is stored. */
  character?(character: Character, scene: number, context: CharacterContext): Character;

  /** Changes what is added to the dice, for every roll and defense. */
  modifiers?(modifiers: RollModifiers, roll: RollContext): RollModifiers;
  /** Changes which dice are rolled. */
  dice?(spec: DiceSpec, modifiers: RollModifiers): DiceSpec;

  /** Whether a player who has made these choices may aim one attack at several targets. */
  allowsManyTargets?(choices: RollContext["choices"]): boolean;
  /** Runs when an attack is made. Store here what `attackTotal` and `hit` will need, since sheets can change later. */
  response?(response: TargetResponse, attack: AttackContext): TargetResponse;
  /** Changes the number that this target defends against. */
  attackTotal?(total: number, response: TargetResponse): number;
  /** Changes what an attack does to one target. Damage below 0 is raised to 0 after the last rule. */
  hit?(hit: Hit, response: TargetResponse): Hit;
  /** For the forecast: what is left of a pool after these further hits, where they are not simply subtracted. */
  poolAfterHits?(character: Character, pool: PoolName, hits: readonly number[]): number;
  /** For the forecast and warning shots, from a rule that gives characters `tracks`. */
  endurance?(character: Character): Endurance;
  /** What harm that comes from no attack, such as a roll's price, does in place of lowering the pool. */
  directHarm?(harm: TrackEffect, character: Character, scene: number, table: Table): Effect | Effect[] | undefined;
  /** Changes a roll's card after every command on it, once the hits are worked out. */
  rollCard?(card: RollCard, table: Table): RollCard;
  /** What else the card does as it now stands. An effect that is no longer listed is taken back. */
  effects?(card: RollCard): Effect[];

  /** What else a new card of the system's own does, such as one that ends a scene. It is not asked about rolls. */
  additions?(card: Card, table: Table): CardAdditions;
  /** Replaces the order of turns: who may act right now. */
  upNow?(fight: Fight, table: Table): Character[];

  /** Someone with several actions takes them as separate turns, so End turn uses only one. */
  oneActionPerTurn?: boolean;
  /** Where a character stands in the tracker: lower numbers come first. */
  trackerPlace?(character: Character, fight: Fight, table: Table): number;
  /** What one of the rule's own cards, or a roll made under it, is waiting for. It is asked when the card changes. */
  waitingOnCard?(card: Card): WaitingItem[];
  /** Changes the list of all that the table is waiting for. */
  waiting?(items: WaitingItem[], table: Table): WaitingItem[];
  /** Runs before every command, and may refuse it. */
  check?(context: CommandContext, command: Command): void;
  /** The rule's own commands, by `act`. Each gives the type of its own details. */
  commands?: Record<string, (context: CommandContext, details: never) => CommandResult>;
  /** Commands that the referee is to run with nobody asking. Running one must take it off this list. */
  automaticCommands?(table: Table): HouseCommand[];
  /** For an add-on game: a character's state after one of its changes. It may read nothing else, since undo replays it. */
  applyChange?(state: never, change: never): GameState;
}

export const THEMES = ["fate", "dice", "harm", "arms", "turns", "story", "other", "manual"] as const;

/** A part of the game that only one rule at a time can replace. */
export const RULE_AREAS = ["turnOrder", "damage", "pools"] as const;
export type RuleArea = (typeof RULE_AREAS)[number];

/** The pure part of what `registerHouseRule` takes. */
export interface RuleDefinition {
  /** Stored in worlds and on cards, so it never changes. The rule's words are under `FM.House.<id>`. */
  id: string;
  /** Its heading in the House rules window; "other" unless given. */
  theme?: (typeof THEMES)[number];
  /** The values that each of its settings can take, the default first. */
  settings?: Record<string, readonly string[]>;
  /** A rule that must be on with it, and registered before it. */
  needs?: { id: string };
  /** It cannot be on with another rule that replaces or changes the same area. */
  replaces?: RuleArea;
  changes?: RuleArea | readonly RuleArea[];
  /** For the manual's own options: its switch is a world setting named after its id. */
  ownSetting?: boolean;
  /** It can be on while an add-on game is played. No other rule can. */
  anyGame?: boolean;
  /** Set by `registerGame`. It is always on, and has no switch. */
  isGame?: boolean;
  /** For a rule with chat message sub-types of its own: what a card of each has done. */
  cardEffects?: { [Type in CardType]?: (card: CardOf<Type>) => Effect[] };
  /** A function is given the settings that the GM chose. */
  rule: HouseRule | ((settings: RuleSettings) => HouseRule);
}
