import type { Who } from "../character";
import type { Effect, TrackEffect } from "../effects";
import { hold } from "../holdings";
import type { Change, Track } from "../ledger";
import { POOLS } from "../pools";
import type { CardBase } from "./base";

export const OCCASIONS = ["session", "scene", "act"] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface Movement {
  track: Track;
  before: number;
  after: number;
  /** Null for chips, which have no upper limit. */
  max: number | null;
}

/** What the start of a session, or the end of a scene or an act, did for the whole party. */
export interface SummaryCard extends CardBase {
  type: "summary";
  occasion: Occasion;
  operation: Change["operation"];
  /** The scene that this ended. The card itself belongs to the next, and can be undone until that one ends. */
  ended: number;
  /** `fall` is the fall to Resolve 0 that the rest ends. Undoing brings it back, so it is not asked about twice. */
  rows: { who: Who; movements: Movement[]; fall: string }[];
}

export function changesFor(card: Omit<SummaryCard, "rows">, actor: string, chips: number): TrackEffect[] {
  const { id, occasion, operation } = card;
  const tracks: readonly Track[] = occasion === "session" ? ["chips"] : POOLS;
  const amount = occasion === "session" ? chips : 0;
  return tracks.map((track) => ({ kind: "track", id: `${id}:${actor}:${track}`, actor, track, operation, amount }));
}

export function effectsOfSummary(card: SummaryCard): Effect[] {
  const changes = card.rows.flatMap(({ who, movements }) => changesFor(card, who.uuid, movements[0]?.after ?? 0));
  if (card.occasion === "session") return changes;
  const falls = card.rows
    .filter(({ fall }) => fall)
    .map(({ who, fall }) => hold(who.uuid, { id: fall, kind: "fall", scene: card.ended }));
  const scene: Effect = { kind: "scene", id: `${card.id}:scene`, from: card.ended, to: card.scene, used: true };
  return [scene, ...changes, ...falls.map((fall) => ({ ...fall, held: false }))];
}
