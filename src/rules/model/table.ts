import type { Card } from "./card";
import type { Character, OpenQuestion } from "./character";
import type { Dice, DiceRoller } from "./dice";
import type { Effect } from "./effect";
import type { Fight } from "./fight";
import type { SessionMark } from "./history";
import type { TableOptions } from "./options";
import type { RuleRecord } from "./rule-state";
import type { Clock, Positions, SceneMap } from "./scene";
import type { StoryEntry } from "./story";

/** A person at the table. */
export interface TableUser {
  id: string;
  name: string;
  isGM: boolean;
  owns(actor: string): boolean;
  /** False where the card is a roll that is hidden from them. */
  sees(card: string): boolean;
}

/** What the rules can ask about the world. */
export interface Table {
  options: TableOptions;
  /** See SceneCount. */
  scene: number;
  nextScene: number;
  /** The world's clock, in seconds. */
  time: number;
  character(uuid: string): Character | undefined;
  /** As they would be under other options. */
  characterUnder(uuid: string, options: TableOptions): Character | undefined;
  party(): Character[];
  /** The party, and those who are benched. */
  heroes(): Character[];
  card(id: string): Card | undefined;
  /** Oldest first. It has every card that may be waiting for something, and may have others. */
  waitingCards(): Card[];
  /** The unanswered questions in every character's history. */
  questions(): OpenQuestion[];
  /** The number of that character's latest action roll, from 1; 0 before their first. */
  latestAction(uuid: string): number;
  /** The players, not GMs, who are connected. */
  players(): TableUser[];
  /** A GM is connected. */
  refereed: boolean;
  /** Players may roll real dice, and enter the faces. */
  allowsRealDice: boolean;
  /** The latest start or close of a session. */
  sessionMark(): SessionMark | undefined;
  /** Only fights that are under way. */
  fights(): Fight[];
  fight(id: string): Fight | undefined;
  fightOf(uuid: string): Fight | undefined;
  /** Null unless both stand in zones of one scene. */
  positions(uuid: string, other: string): Positions | null;
  /** Without an id, the one that is being played on. */
  map(id?: string): SceneMap | undefined;
  /** Whether the GM has hidden their token, on whichever scene it stands. Never true of a hero. */
  isHidden(uuid: string): boolean;
  clocks(): Clock[];
  /** Oldest first. */
  story(): StoryEntry[];
  /** What house rules have recorded for the whole table. */
  records(): RuleRecord[];
  /** Holds what `remembered` has worked out. A table that has one replaces it after every change. */
  cache?: Map<unknown, Map<string, unknown>>;
}

/** Everything that a command's handler is given. */
export interface CommandContext {
  /** The command's own id. A card that it makes takes the same id, so a repeat cannot make a second one. */
  id: string;
  table: Table;
  sender: TableUser;
  rollDice: DiceRoller;
  /** The faces that the command's actor has rolled by hand. */
  realDice?: { actor: string; faces: Dice };
}

/**
 * A card's new state, or effects on one document. A change to several documents needs a card, from which an
 * interrupted write can be finished.
 */
export type CommandResult = { card: Card } | { effects: Effect[] };
