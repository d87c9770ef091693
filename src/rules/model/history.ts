// What the world keeps of play, so that nothing depends on the chat log. Times are milliseconds since 1970.

export interface RecordedRoll {
  /** The id of its card. */
  id: string;
  /** The number of the roller's latest action roll, counting this one if it is one. */
  action: number;
  /** The id of the request or help card that it answered, or empty. */
  prompt: string;
  /** 0 until it is stored. */
  at: number;
  /** Everyone could see it when it was stored. */
  public: boolean;
}

/** Something for the campaign log: a cost that was paid, a bad choice, or the answer to a question. */
export interface RecordedEvent {
  /** The id of its card. */
  id: string;
  kind: "cost" | "badChoice" | "answer";
  /** The question, for an answer. */
  title: string;
  text: string;
  /** 0 until it is stored. */
  at: number;
  public: boolean;
}

/** Running totals since the character was made. A session's share is the difference from its `SessionMark`. */
export interface ChipTotals {
  earned: number;
  spent: number;
  /** By the GM. */
  taken: number;
}

export interface SessionMark {
  /** The id of the card that started or closed a session. */
  id: string;
  closed: boolean;
  scene: number;
  /** 0 until it is stored. */
  at: number;
  /** The last mark before it that closed a session. */
  lastClose?: { id: string; at: number };
  /** How each hero stood just after it. `roll` is the id of their latest. */
  heroes: (ChipTotals & { uuid: string; chips: number; roll: string })[];
}
