import { addCondition } from "../characters/conditions";
import { addToTrack } from "../engine/effects";
import type { AwardCard, Boundary, CardBase, SummaryCard, TallyCard } from "../model/card";
import type { Effect, TrackEffect } from "../model/effect";
import { POOLS, type Track } from "../model/pool";

export function changesFor(card: Omit<SummaryCard, "rows">, actor: string, chips: number): TrackEffect[] {
  const { id, occasion, operation } = card;
  const tracks: readonly Track[] = occasion === "session" ? ["chips"] : POOLS;
  const amount = occasion === "session" ? chips : 0;
  return tracks.map((track) => ({ kind: "track", id: `${id}:${actor}:${track}`, actor, track, operation, amount }));
}

export function effectsOfBoundary({ id, mark, clocks }: CardBase & Boundary): Effect[] {
  const removals = clocks.map((clock): Effect => ({ kind: "clock", id: `${id}:${clock.id}`, clock, held: false }));
  return mark ? [{ kind: "session", id: `${id}:session`, mark, held: true }, ...removals] : removals;
}

export function effectsOfTally(card: TallyCard): Effect[] {
  const { id, log, rows } = card;
  const written: Effect[] = log ? [{ kind: "log", id: `${id}:log`, page: id, log, chips: rows, held: true }] : [];
  return [...effectsOfBoundary(card), ...written];
}

export function effectsOfSummary(card: SummaryCard): Effect[] {
  const changes = card.rows.flatMap(({ who, movements }) => changesFor(card, who.uuid, movements[0]?.after ?? 0));
  if (card.occasion === "session") return changes;
  const falls = card.rows
    .filter(({ fall }) => fall)
    .map(({ who, fall }) => addCondition(who.uuid, { id: fall, kind: "fall", scene: card.ended }));
  const scene: Effect = { kind: "scene", id: `${card.id}:scene`, from: card.ended, to: card.scene, used: true };
  return [scene, ...changes, ...falls.map((fall) => ({ ...fall, held: false }))];
}

export function effectsOfAward({ id, heroes, amount }: AwardCard): Effect[] {
  return heroes.map(({ uuid }, index) => addToTrack(uuid, "chips", amount, `${id}:${index}`));
}
