// Every change that play can make to the world. In each effect, `held` or `used` is true to add the thing and false
// to remove it. Effects are stored on cards, so their kinds and field names cannot change.
import type { MilestoneUse, OpenQuestion, TimedCondition, Wound } from "./character";
import type { Fight, TurnTaken } from "./fight";
import type { RecordedEvent, RecordedRoll, SessionMark } from "./history";
import type { Change } from "./pool";
import type { RuleRecord } from "./rule-state";
import type { Clock } from "./scene";
import type { DocumentData, SessionLog, StoryEntry, TallyRow, TokenChange } from "./story";

/** Changes a pool or chips. */
export interface TrackEffect extends Change {
  kind: "track";
  actor: string;
  /** Chips that the GM takes away, which do not count as spent. */
  taken?: boolean;
}

/** Adds or removes the timed condition in `holding`. */
export interface ConditionEffect {
  kind: "hold";
  id: string;
  actor: string;
  holding: TimedCondition;
  held: boolean;
}

export interface SetupUseEffect {
  kind: "use";
  id: string;
  actor: string;
  setup: string;
  used: boolean;
}

export interface WoundEffect {
  kind: "wound";
  id: string;
  actor: string;
  wound: Wound;
  held: boolean;
}

/** Adds a roll to its roller's history, or removes it. */
export interface RollEffect {
  kind: "roll";
  id: string;
  actor: string;
  roll: RecordedRoll;
  held: boolean;
}

export interface QuestionEffect {
  kind: "question";
  id: string;
  actor: string;
  question: OpenQuestion;
  held: boolean;
}

export interface SessionEffect {
  kind: "session";
  id: string;
  mark: SessionMark;
  held: boolean;
}

/** Adds or removes the house rule's record in `note`. */
export interface TableRecordEffect {
  kind: "note";
  id: string;
  note: RuleRecord;
  held: boolean;
}

export interface ActorRecordEffect extends TableRecordEffect {
  actor: string;
}

/** Moves the scene number on. */
export interface SceneEffect {
  kind: "scene";
  id: string;
  from: number;
  to: number;
  used: boolean;
}

export interface TurnEffect extends TurnTaken {
  kind: "turn";
  fight: string;
  used: boolean;
}

export interface TurnOrderEffect {
  kind: "order";
  id: string;
  fight: string;
  changes: Partial<Pick<Fight, "round" | "cutShort" | "picked">>;
}

export interface ClockEffect {
  kind: "clock";
  id: string;
  clock: Clock;
  held: boolean;
}

export interface TickEffect {
  kind: "tick";
  id: string;
  clock: string;
  /** In a chase, it moves the rival's marker. */
  rival?: boolean;
  used: boolean;
}

/** Takes the tick off a clock for as long as it is held. */
export interface UntickEffect {
  kind: "untick";
  id: string;
  clock: string;
  tick: string;
  held: boolean;
}

type ClockState = Pick<Clock, "secret" | "eachRound" | "dormant" | "counted">;

export interface ClockChangeEffect {
  kind: "clockChange";
  id: string;
  clock: string;
  before: ClockState;
  after: ClockState;
  held: boolean;
}

export interface StoryEffect {
  kind: "story";
  id: string;
  entry: StoryEntry;
  held: boolean;
}

/** Shows one of Foundry's scenes, and changes its tokens. */
export interface MapEffect {
  kind: "map";
  id: string;
  map: string;
  /** The id of the scene that was shown before, or empty. */
  shownBefore: string;
  tokens: TokenChange[];
  held: boolean;
}

/** Starts the fight that `data` describes, or ends it. */
export interface FightEffect {
  kind: "fight";
  id: string;
  data: DocumentData;
  held: boolean;
}

/** Writes a session's page in the campaign log. The page takes the id of the card. */
export interface LogEffect {
  kind: "log";
  id: string;
  page: string;
  log: SessionLog;
  chips: TallyRow[];
  held: boolean;
}

export interface EventEffect {
  kind: "event";
  id: string;
  actor: string;
  event: RecordedEvent;
  held: boolean;
}

export interface MilestoneEffect {
  kind: "milestone";
  id: string;
  actor: string;
  allows?: readonly MilestoneUse[];
  held: boolean;
}

/** A question that a Knack asked, with the GM's answer. */
export interface Fact {
  id: string;
  asker: string;
  knack: string;
  question: string;
  answer: string;
}

/** Files an answered question where everyone can read it. */
export interface FactEffect {
  kind: "fact";
  id: string;
  fact: Fact;
  held: boolean;
}

/** Changes the state of an add-on game's character. */
export interface StateEffect {
  kind: "state";
  id: string;
  actor: string;
  /** JSON, for the game's `applyChange`. */
  change: unknown;
  held: boolean;
}

/** Moves the world's clock, which counts seconds. */
export interface TimeEffect {
  kind: "time";
  id: string;
  from: number;
  to: number;
  held: boolean;
}

export type ActorEffect =
  | TrackEffect
  | ConditionEffect
  | SetupUseEffect
  | WoundEffect
  | RollEffect
  | QuestionEffect
  | EventEffect
  | MilestoneEffect
  | StateEffect
  | ActorRecordEffect;

/** What a card does to the world. Applying one twice is the same as applying it once. */
export type Effect =
  | ActorEffect
  | SceneEffect
  | SessionEffect
  | TurnEffect
  | TurnOrderEffect
  | ClockEffect
  | TickEffect
  | UntickEffect
  | ClockChangeEffect
  | StoryEffect
  | MapEffect
  | FightEffect
  | LogEffect
  | FactEffect
  | TimeEffect
  | TableRecordEffect;
