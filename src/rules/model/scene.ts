/** Cards and Setups carry the number of their scene, and are closed while it is below the current one. */
export interface SceneCount {
  current: number;
  /** No number is used twice, so that cards and Setups from an undone scene end with the next one. */
  highest: number;
}

export interface Clock {
  id: string;
  name: string;
  size: number;
  /** One id for each filled segment, so that a tick is counted once and can be taken back. */
  ticks: string[];
}

export interface Zone {
  id: string;
  name: string;
}

/** Two zones that are adjacent. */
export interface Crossing {
  between: string[];
  obstructed: boolean;
}

export interface ZoneMap {
  zones: Zone[];
  crossings: Crossing[];
}

/** Where two characters stand on one map. */
export interface Positions {
  map: ZoneMap;
  from: string;
  to: string;
  /** The zone in which the one at `from` began this round, if they have moved since. */
  start?: string;
}

export const MOVE_WARNINGS = ["obstructed", "far"] as const;

export type MoveWarning = (typeof MOVE_WARNINGS)[number];

/** Either the target is in reach, or a free step would bring them so, or it would take a roll. */
export const REACHES = ["within", "step", "roll"] as const;

export type Reach = (typeof REACHES)[number];
