// What clocks do by themselves. The referee asks after every change, and applies whatever these give.
import { dequal } from "dequal";
import type { Effect, StoryEffect } from "../model/effect";
import type { Clock } from "../model/scene";
import type { Table } from "../model/table";
import { addToStory } from "../story/entries";
import { changeClock, chaseState, hasRunOut } from "./clocks";

function roundEffects(clock: Clock, table: Table): Effect[] {
  const fight = table.fight(clock.counted?.fight ?? "") ?? table.fights()[0];
  const counted = fight && { fight: fight.id, round: fight.round };
  if (!fight || dequal(counted, clock.counted)) return [];
  // A clock that starts in mid-fight counts from then.
  const from = clock.counted?.fight === fight.id ? clock.counted.round : fight.round;
  // A step back to an earlier round takes its tick back.
  const used = fight.round > from;
  const count = used ? Math.min(fight.round - from, clock.size - clock.ticks.length) : from - fight.round;
  const ticks = Array.from({ length: count }, (_, index): Effect => {
    const id = `${clock.id}:${fight.id}:${Math.min(from, fight.round) + index}`;
    return { kind: "tick", id, clock: clock.id, used };
  });
  return [...ticks, changeClock(`${clock.id}:counted`, clock, { counted })];
}

export function roundsToCount(table: Table): Effect[] {
  const running = table.clocks().filter(({ eachRound, dormant, chase }) => eachRound && !dormant && !chase);
  return running.flatMap((clock) => roundEffects(clock, table));
}

/** The entries that this clock can put in the story, each held if it should be there now. */
export function flagEffectsOf(clock: Clock): StoryEffect[] {
  const { flags, chase, id } = clock;
  const isWon = chase !== undefined && chaseState(clock, chase).result === "won";
  const holds = { won: isWon, full: hasRunOut(clock) && !isWon };
  return (["full", "won"] as const).flatMap((key) =>
    flags?.[key] ? { ...addToStory(`${id}:${key}`, { kind: "flag", text: flags[key] }), held: holds[key] } : [],
  );
}

/** A clock that has been removed leaves its flag as it was. */
export function clockFlagsToChange(table: Table): Effect[] {
  const isWrong = ({ entry, held }: StoryEffect): boolean => table.story().some(({ id }) => id === entry.id) !== held;
  return table.clocks().flatMap(flagEffectsOf).filter(isWrong);
}
