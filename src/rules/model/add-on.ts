// What the system keeps for an add-on game: one that a module brings, with actors and cards of its own.

/** All that play changes on one of the game's characters, as JSON. Only the game knows what it means. */
export type GameState = Record<string, unknown>;

export type LoggedChange =
  | { id: string; change: unknown }
  /** Made with no command, as on a sheet or a token's bar. */
  | { id: ""; edits: { key: string; was: unknown; now: unknown }[] };

/** The latest changes to a character's state, so that any one of them can be undone. */
export interface ChangeLog {
  /** The state before the first entry. Null until there has been one. */
  start: GameState | null;
  entries: LoggedChange[];
}

export interface AddOnCharacter {
  /** What is written on their sheet, which no command changes. */
  sheet: unknown;
  state: GameState;
  log: ChangeLog;
}

/** The table knows of a hidden card, but not what is on it. Only the GM knows of a secret one. */
export const CARD_PRIVACIES = ["public", "hidden", "secret"] as const;
export type CardPrivacy = (typeof CARD_PRIVACIES)[number];

export interface AddOnCard {
  /** Its chat message's sub-type. */
  type: string;
  /** As it was posted. The GM can reveal it since. */
  privacy: CardPrivacy;
}
