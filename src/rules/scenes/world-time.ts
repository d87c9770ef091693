import type { TimeEffect } from "../model/effect";
import type { Table } from "../model/table";

/** The effect that moves the world's clock on. */
export function passTime({ time }: Table, seconds: number, id: string): TimeEffect {
  return { kind: "time", id, from: time, to: time + seconds, held: true };
}

export function applyToTime(time: number, { from, to, held }: TimeEffect): number {
  if (held) return Math.max(time, to);
  return time === to ? from : time;
}
