import { dequal } from "dequal";
import { withOrWithout } from "../engine/collections";
import { ofKind } from "../engine/effects";
import type { ClockChangeEffect, ClockEffect, Effect } from "../model/effect";
import type { Chase, Clock } from "../model/scene";

export const CLOCK_SIZES = { smallest: 2, largest: 12 };

const CLOCK_EFFECTS = ["clock", "tick", "untick", "clockChange"] as const;
type AnyClockEffect = Extract<Effect, { kind: (typeof CLOCK_EFFECTS)[number] }>;

export function clockEffectsIn(effects: readonly Effect[]): AnyClockEffect[] {
  return ofKind(effects, ...CLOCK_EFFECTS);
}

/** A tick that a reroll or an undo brings back is dropped if the clock has filled since. */
function withTick(ticks: string[], id: string, used: boolean, size: number): string[] {
  if (ticks.includes(id) === used || (used && ticks.length >= size)) return ticks;
  return used ? [...ticks, id] : ticks.filter((tick) => tick !== id);
}

function changed(clock: Clock, effect: Exclude<AnyClockEffect, ClockEffect>): Clock {
  if (effect.kind === "clockChange") return { ...clock, ...(effect.held ? effect.after : effect.before) };
  const { chase, size } = clock;
  if (effect.kind === "untick") return { ...clock, ticks: withTick(clock.ticks, effect.tick, !effect.held, size) };
  if (effect.rival && chase)
    return { ...clock, chase: { ...chase, ticks: withTick(chase.ticks, effect.id, effect.used, size) } };
  return { ...clock, ticks: withTick(clock.ticks, effect.id, effect.used, size) };
}

/** Returns the same array if nothing changes. */
export function applyToClocks(clocks: Clock[], effect: AnyClockEffect): Clock[] {
  if (effect.kind === "clock") return withOrWithout(clocks, effect.clock, effect.held);
  const after = clocks.map((clock) => (clock.id === effect.clock ? changed(clock, effect) : clock));
  return dequal(after, clocks) ? clocks : after;
}

export function changeClock(id: string, clock: Clock, after: ClockChangeEffect["after"]): ClockChangeEffect {
  const { secret = false, eachRound = false, dormant = false } = clock;
  const before = Object.fromEntries(Object.entries({ secret, eachRound, dormant }).filter(([key]) => key in after));
  return { kind: "clockChange", id, clock: clock.id, before, after, held: true };
}

export function isKnownToPlayers({ secret, dormant, later, ticks, chase }: Clock): boolean {
  const hasMoved = ticks.length > 0 || Boolean(chase?.ticks.length);
  return !secret && !dormant && (!later || hasMoved);
}

export interface ChaseState {
  /** The space that each marker is on, from 0. */
  heroes: number;
  rival: number;
  /** From the heroes' side. Null while it goes on. */
  result: "won" | "lost" | null;
}

/** It ends when the one behind draws level, or the one in front reaches the end of the track. */
export function chaseState({ size, ticks }: Clock, chase: Chase): ChaseState {
  const heroes = Math.min(size, ticks.length + (chase.fleeing ? chase.lead : 0));
  const rival = Math.min(size, chase.ticks.length + (chase.fleeing ? 0 : chase.lead));
  const isCaught = chase.fleeing ? rival >= heroes : heroes >= rival;
  if (!isCaught && Math.max(heroes, rival) < size) return { heroes, rival, result: null };
  return { heroes, rival, result: isCaught === chase.fleeing ? "lost" : "won" };
}

/** Full, or for a chase, decided. */
export function hasRunOut(clock: Clock): boolean {
  return clock.chase ? chaseState(clock, clock.chase).result !== null : clock.ticks.length >= clock.size;
}
