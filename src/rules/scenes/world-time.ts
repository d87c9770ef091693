import type { TimeEffect } from "../model/effect";
import type { Table } from "../model/table";

/** The effect that moves the world's clock on. */
export function passTime({ time }: Table, seconds: number, id: string): TimeEffect {
  return { kind: "time", id, from: time, to: time + seconds, held: true };
}

/** A calendar module may run the clock in real time. This many seconds of that do not stand in the way of an undo. */
const DRIFT = 300;

export function isLatestMove({ to }: TimeEffect, time: number): boolean {
  return time >= to && time < to + DRIFT;
}

export function applyToTime(time: number, effect: TimeEffect): number {
  if (effect.held) return Math.max(time, effect.to);
  return isLatestMove(effect, time) ? effect.from : time;
}
