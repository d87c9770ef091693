export type Side = "heroes" | "enemies";

export interface TurnTaken {
  id: string;
  who: string;
  round: number;
}

/** What is stored about a fight. Each turn names its round, so a new round needs no resetting. */
export interface TurnRecord {
  /** The turns taken in this round and the one before. */
  marks: TurnTaken[];
  /** The round in which the GM passed play to the enemies before every hero had acted. */
  cutShort: number;
  /** For a house rule in which people pick who is next: who has been picked, and in which round. */
  picked: { who: string; round: number };
}

export const NO_TURNS: TurnRecord = { marks: [], cutShort: 0, picked: { who: "", round: 0 } };

export interface Fight extends TurnRecord {
  id: string;
  round: number;
  /** Each character once, however many tokens they have. */
  members: string[];
  /** Heroes and enemies have both been put in it, whether or not they are still standing. */
  hasTwoSides: boolean;
  /** No hit in its first round can put a hero out. */
  warningShots?: boolean;
}

/** A round of a fight. */
export interface FightRound {
  fight: string;
  round: number;
}
