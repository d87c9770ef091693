// What an outline says, once it has been read. docs/outlines.md describes how it is written.
import type { Rest } from "../../rules/model/command";
import type { ClockSpec, Crossing } from "../../rules/model/scene";
import type { Skills } from "../../rules/model/skills";
import type { Clue, Condition, Stake, Stakes } from "../../rules/model/story";
import type { Box } from "../geometry";
import type { StatBlock } from "../stat-lines/block";
import type { Vocabulary } from "../stat-lines/lexicon";

export const OUTLINE_LIMITS = { characters: 500_000, scenes: 100, zones: 9, groups: 12 };

export interface Conditional {
  when?: Condition;
}

/** A button on a page. */
export type Cue = Conditional & { id: string } & (
    | ({ kind: "roll"; title: string; skill: string; difficulty: number | null; everyone: boolean } & Stakes)
    /** `suggests` is the conclusion that it leads to, or empty. */
    | { kind: "clue"; clue: Clue; suggests: string }
    | { kind: "flag"; name: string; then: Stake[] }
    | { kind: "next"; map: string; title: string }
    /** Only shows whether `when` holds. */
    | { kind: "condition" }
  );

export type CueOf<Kind extends Cue["kind"]> = Extract<Cue, { kind: Kind }>;

export interface Page {
  id: string;
  title: string;
  line: number;
  /** The name of its act, or else of the outline. Each is a journal entry. */
  part: string;
  html: string;
  cues: Cue[];
}

/** A character from a compendium or the world, which an outline can name without describing. */
export interface KnownActor {
  name: string;
  uuid: string;
  type: string;
}

export interface Person {
  calling: string;
  want: string;
  knows: string;
  fights: "no" | "ally" | "enemy";
  skills: Skills;
}

/** It has one of `known`, `block` and `person`. */
export interface OutlineActor {
  id: string;
  name: string;
  known?: KnownActor;
  block?: StatBlock;
  person?: Person;
  /** A path; empty for the usual silhouette. */
  portrait: string;
  notes: string;
}

export interface CastMember extends Conditional {
  actor: OutlineActor;
  /** Its groups go into these in turn. */
  zones: string[];
  /** "Spring it" leaves it hidden. */
  hidden: boolean;
  groups: number;
  /** Null for as many as its sheet says. */
  heads: number | null;
  /** From a table: the heads in each group for parties of these sizes. Someone who is no mook is one head. */
  bySize: Record<number, number[]>;
}

export interface OutlineZone {
  id: string;
  name: string;
  /** Where it is on the scene's own map. */
  box?: Box;
}

export interface OutlineClock extends ClockSpec, Conditional {
  /** The thing that it moves, and its zone for each number of ticks; empty once it is gone. */
  moves?: { name: string; picture: string; zones: string[] };
}

export interface OutlineScene {
  id: string;
  /** What the players see it called. */
  place: string;
  page: Page;
  rest: Rest;
  map?: { src: string; width: number; height: number };
  backdrop: string;
  zones: OutlineZone[];
  crossings: Crossing[];
  features: string[];
  enemyObjective: string;
  starts: (Conditional & { zone: string })[];
  cast: CastMember[];
  ambush: boolean;
  warningShots: boolean;
  clocks: OutlineClock[];
  /** What happens as it is first staged: objectives are listed, and people met. */
  arrival: (Conditional & { stake: Stake })[];
  next: CueOf<"next">[];
}

export interface Outline {
  id: string;
  title: string;
  /** The size of party that its opposition is written for. */
  heroes: number;
  /** For the window that imports a shipped adventure. */
  caption: string;
  summary: string;
  cover: string;
  /** Those of the scenes, and the notes. */
  pages: Page[];
  scenes: OutlineScene[];
  actors: OutlineActor[];
  clues: Clue[];
  flags: string[];
}

/** What the reader needs to know of the table. */
export interface OutlineSetting {
  vocabulary: Vocabulary;
  actors: readonly KnownActor[];
  /** The address of one of the system's pictures. */
  asset(path: string): string;
  /** The UUID of something outside the outline that a link names. */
  link?(name: string): string | undefined;
}
