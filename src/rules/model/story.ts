// What an evening leaves behind besides pools and chips: clues, flags, objectives and debts.
import type { CharacterRef } from "./character";
import type { PoolName } from "./pool";
import type { Clock } from "./scene";

/** A `clue` is plain text and a `person` is someone met. The rest are handouts, each set in its own way. */
export const CLUE_FORMS = ["clue", "telegram", "cutting", "letter", "photograph", "person"] as const;
export type ClueForm = (typeof CLUE_FORMS)[number];

export interface Clue {
  /** The same however often it is revealed. */
  id: string;
  form: ClueForm;
  title: string;
  text: string;
  /** A person's portrait. */
  img?: string;
}

/** One part of a roll's prize or price. A clock is given by its name, since it may not have started yet. */
export type Stake =
  | { kind: "harm"; pool: PoolName; amount: number }
  | { kind: "chip" }
  | { kind: "clue"; clue: Clue }
  /** A negative amount takes ticks back. */
  | { kind: "tick"; clock: string; amount: number }
  /** The clock no longer ticks by itself. */
  | { kind: "stop"; clock: string }
  /** Moves the heroes' marker in a chase, or else their rival's. */
  | { kind: "ground"; gained: boolean }
  /** `done` ticks an objective off, and `words` are only said. */
  | { kind: "setup" | "debt" | "flag" | "objective" | "done" | "words"; text: string };

export interface Stakes {
  prize: Stake[];
  price: Stake[];
}

/** Holds while the flag of this name is set or the clue of this title revealed; with `unless`, while it is not. */
export interface Condition {
  name: string;
  unless: boolean;
}

export type StoryFact =
  /** Revealed to these heroes; to everyone if there are none. */
  | { kind: "clue"; clue: Clue; to: CharacterRef[] }
  | { kind: "flag" | "objective" | "done"; text: string }
  | { kind: "debt"; text: string; who: string }
  /**
   * `map` is the id of Foundry's scene, and `scene` the scene's number. `arrived` has a key for each character, clock and
   * stake that this staging brought. `left` is the unfinished clocks of the scene before, for a return to it.
   */
  | { kind: "staged"; map: string; title: string; scene: number; heroes: number; arrived: string[]; left: Clock[] }
  | { kind: "sprung"; map: string };

/** `at` is 0 until it is stored. */
export type StoryEntry = StoryFact & { id: string; at: number };

/** What a session's entry in the campaign log is written from. */
export interface SessionLog {
  scenes: string[];
  learned: { title: string; text: string }[];
  met: string[];
  done: string[];
  costs: NamedText[];
  badChoices: NamedText[];
  wounds: NamedText[];
}

export interface NamedText {
  name: string;
  text: string;
}

/** Something that a new session has yet to settle. */
export interface Thread extends NamedText {
  kind: "objective" | "debt" | "wound" | "question" | "clock";
}

export interface Recap {
  /** The id of the last session's page in the campaign log. */
  page: string;
  threads: Thread[];
}

/** Foundry's data for a document. The rules only pass it on. */
export type DocumentData = Record<string, unknown>;

export interface TokenState {
  hidden?: boolean;
  heads?: number;
  x?: number;
  y?: number;
}

/** Each kind holds what it takes to reverse it. */
export type TokenChange =
  | { kind: "add" | "remove"; id: string; data: DocumentData }
  | { kind: "alter"; id: string; before: TokenState; after: TokenState };

/** `start` + `earned` − `spent` − `taken` = `left`. */
export interface TallyRow {
  who: CharacterRef;
  /** Null, like `taken`, on a card of format 1. */
  start: number | null;
  earned: number;
  spent: number;
  taken: number | null;
  left: number;
}
