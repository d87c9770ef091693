export const POOLS = ["grit", "resolve"] as const;

export type PoolName = (typeof POOLS)[number];

export interface Pool {
  value: number;
  max: number;
}

export const TRACKS = ["grit", "resolve", "chips"] as const;

export type Track = (typeof TRACKS)[number];

export const OPERATIONS = ["add", "set", "rest", "refill"] as const;

/** A change to one pool or pile. Applying a second change with the same id replaces the first. */
export interface Change {
  id: string;
  track: Track;
  operation: (typeof OPERATIONS)[number];
  amount: number;
}

export interface LedgerEntry extends Change {
  before: number;
  after: number;
  /** The pool's maximum that those two are out of; 0 for chips. */
  max: number;
}
