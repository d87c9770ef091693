// A card is the state of one chat message. Its fields are stored under these names, in the message's `system`.
import type { AddOnCard } from "./add-on";
import type { CharacterRef, Knack } from "./character";
import type { Effect } from "./effect";
import type { FightRound } from "./fight";
import type { SessionMark } from "./history";
import type { TableOptions } from "./options";
import type { Change, Track } from "./pool";
import type { Action, Cost, Harm, RollResult, RollStakes, SetupMade, TargetResponse } from "./roll";
import type { RuleState } from "./rule-state";
import type { Clock, MoveWarning } from "./scene";
import type { Clue, Recap, SessionLog, Stake, Stakes, TallyRow } from "./story";
import type { LocalizedText } from "./text";

export const CARD_STATES = ["open", "closed", "undone"] as const;

export interface CardBase {
  id: string;
  /** The scene that the card belongs to. It closes when that scene ends. */
  scene: number;
  state: (typeof CARD_STATES)[number];
  /** On a card with no `options`: those in force when it was made. They give it its words, and decide nothing. */
  madeUnder?: TableOptions | null;
  /** What house rules added as it was made. A roll's card, which they work out again and again, has none. */
  added?: CardAdditions | null;
}

export interface CardAdditions {
  effects: Effect[];
  /** For the card to show. */
  notes: LocalizedText[];
}

export interface RollCard extends CardBase {
  type: "roll";
  action: Action;
  /** Who rolled. */
  who: CharacterRef;
  roll: RollResult;
  difficulty: number | null;
  /** What the roller does, in their player's words; or empty. */
  intent: string;
  /** Null unless this is an attack. */
  harm: Harm | null;
  /** Null unless this is a Setup. */
  setup: SetupMade | null;
  /** One response for each target. */
  answers: TargetResponse[];
  cost: Cost | null;
  /** From the request that it answers. */
  stakes?: RollStakes | null;
  /** The GM has given a chip for style. */
  gift: boolean;
  /** The clocks that the GM has ticked for this roll. */
  ticks: string[];
  /** The chases that it moves: the heroes' marker for a success, and otherwise their rival's. */
  chases?: string[];
  /** The fight and round in which it used a turn; null if it used none. */
  moment: FightRound | null;
  /** The id of the request or help card that led to it, or empty. */
  prompt: string;
  /** Goes up when the number to beat changes, so that a choice made against the old one is refused. */
  revision: number;
  options: TableOptions;
  /** What house rules have stored on the card. */
  house: RuleState;
  /** The effects that house rules have added. */
  effects: Effect[];
}

export interface RequestTerms {
  /** Empty where each hero chooses. */
  skill: string;
  difficulty: number | null;
  /** The difficulty is counted from each roller's own skill. */
  relative: boolean;
}

export interface RequestCard extends CardBase, RequestTerms, Partial<Stakes> {
  type: "request";
  heroes: CharacterRef[];
  /** What the roll is for. */
  reason: string;
  /** Like a defense, the roll uses no turn. */
  reaction: boolean;
  /** One roll answers it, by whichever hero makes it. */
  anyOne?: boolean;
}

export interface HelpCard extends CardBase {
  type: "help";
  who: CharacterRef;
  skill: string;
  helpers: CharacterRef[];
  /** The number of the lead's latest action roll when they asked. Their next one ends the request. */
  action: number;
}

/** Announces a scene's features and zones. */
export interface BriefingCard extends CardBase {
  type: "briefing";
  place: string;
  /** Announced as a fight breaks out, rather than on arriving. */
  fighting: boolean;
  features: string[];
  zones: string[];
}

/** A move that is not free. It is only a warning: the token has already moved. */
export interface MoveCard extends CardBase {
  type: "move";
  who: CharacterRef;
  from: string;
  to: string;
  warning: MoveWarning;
}

export interface KnackCard extends CardBase {
  type: "knack";
  who: CharacterRef;
  knack: Knack;
  question: string;
  answer: string;
  /** If the card that asked was deleted before the answer came, its id. That card paid the chip. */
  askedOn: string;
  /** The Knack is only shown to the table, and not used. */
  shown: boolean;
}

/** Full defense. */
export interface GuardCard extends CardBase {
  type: "guard";
  who: CharacterRef;
  /** When it was taken; null outside a fight. With no GM to record the turn, `fight` is empty. */
  moment: FightRound | null;
  /** The number of their latest action roll when they took it. The next one ends it. */
  action: number;
}

/** The bad choice that follows a fall to Resolve 0. */
export interface BreakingCard extends CardBase {
  type: "breaking";
  who: CharacterRef;
  /** The player's suggestion, until the GM agrees to it or to another. */
  choice: string;
  agreed: boolean;
}

/** Chips from the GM. It is a card so that everyone sees them given. */
export interface AwardCard extends CardBase {
  type: "award";
  heroes: CharacterRef[];
  amount: number;
  reason: string;
}

/** What a card that starts or ends something has done to the whole table. */
export interface Boundary {
  /** Null unless it starts or closes a session. */
  mark: SessionMark | null;
  /** The clocks that it removed. */
  clocks: Clock[];
}

/** Closes a session, with what each hero earned and spent in it. */
export interface TallyCard extends CardBase, Boundary {
  type: "tally";
  /** The name of the user who closed it. */
  by: string;
  rows: TallyRow[];
  /** Absent on a card of format 1. */
  log?: SessionLog | null;
}

/** Greets the GM of a new world. */
export interface WelcomeCard extends CardBase {
  type: "welcome";
}

export const OCCASIONS = ["session", "scene", "act"] as const;

export type Occasion = (typeof OCCASIONS)[number];

export interface TrackChange {
  track: Track;
  before: number;
  after: number;
  /** Null for chips, which have no upper limit. */
  max: number | null;
}

/** What the start of a session, or the end of a scene or an act, did for the whole party. */
export interface SummaryCard extends CardBase, Boundary {
  type: "summary";
  occasion: Occasion;
  /** How it changed each hero's pools or chips. */
  operation: Change["operation"];
  /** The scene that this ended. The card itself belongs to the next, and can be undone until that one ends. */
  ended: number;
  /**
   * `movements` are the changes to a hero's pools or chips. `fall` is the id of the "fall" condition that the rest
   * removes, or empty. An undo restores it, so that the bad choice is not asked for twice.
   */
  rows: { who: CharacterRef; movements: TrackChange[]; fall: string }[];
  /** Set where it starts a session, and an earlier one was closed. */
  recap?: Recap | null;
}

export const STORY_SUBJECTS = ["stage", "spring", "readAloud", "clue", "flag", "milestone"] as const;

/** Something that the GM has done to the story. It lists its effects, which depend on how the world stood. */
export interface StoryCard extends CardBase {
  type: "story";
  subject: (typeof STORY_SUBJECTS)[number];
  title: string;
  text: string;
  clue: Clue | null;
  /** A milestone's, under a house rule that has several; otherwise empty. */
  size?: string;
  /** What else came of it. */
  stakes: Stake[];
  /** Those whom a clue or a milestone is for. */
  heroes: CharacterRef[];
  /** The end of the scene before one that is staged. */
  ending: SummaryCard | null;
  effects: Effect[];
}

/** A house rule's own card. It lists what it has done, so that it can be undone without the rule. */
export interface HouseCard extends CardBase {
  type: "house";
  rule: string;
  participants: CharacterRef[];
  house: RuleState;
  effects: Effect[];
  options: TableOptions;
  /** Only on a card of an add-on game. */
  addOn?: AddOnCard;
}

/** Each type of card, by its chat message sub-type. A house rule with a sub-type of its own adds it to this interface. */
export interface CardTypes {
  roll: RollCard;
  request: RequestCard;
  help: HelpCard;
  briefing: BriefingCard;
  move: MoveCard;
  knack: KnackCard;
  guard: GuardCard;
  breaking: BreakingCard;
  award: AwardCard;
  tally: TallyCard;
  welcome: WelcomeCard;
  summary: SummaryCard;
  story: StoryCard;
  house: HouseCard;
}

export type CardType = keyof CardTypes;
export type Card = CardTypes[CardType];

export type CardOf<Type extends CardType> = CardTypes[Type];
