export const POOLS = ["grit", "resolve"] as const;

export type PoolName = (typeof POOLS)[number];

export interface Pool {
  value: number;
  max: number;
}

/** The numbers whose changes go in the ledger. */
export const TRACKS = ["grit", "resolve", "chips"] as const;

export type Track = (typeof TRACKS)[number];

/** `rest` recovers half the damage, and `refill` all of it. Neither uses `amount`. */
export const OPERATIONS = ["add", "set", "rest", "refill"] as const;

/** A change to a pool or to chips. Applying a second change with the same id replaces the first. */
export interface Change {
  id: string;
  track: Track;
  operation: (typeof OPERATIONS)[number];
  amount: number;
}

export interface LedgerEntry extends Change {
  before: number;
  after: number;
  /** The pool's maximum for `before` and `after`; 0 for chips. */
  max: number;
}
