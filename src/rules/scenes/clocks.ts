import type { ClockEffect, TickEffect } from "../model/effect";
import type { Clock } from "../model/scene";

export const CLOCK_SIZES = { smallest: 2, largest: 12 };

export function applyToClocks(clocks: Clock[], effect: ClockEffect | TickEffect): Clock[] {
  if (effect.kind === "clock") {
    if (clocks.some(({ id }) => id === effect.clock.id) === effect.held) return clocks;
    return effect.held ? [...clocks, effect.clock] : clocks.filter(({ id }) => id !== effect.clock.id);
  }
  const clock = clocks.find(({ id }) => id === effect.clock);
  if (!clock || clock.ticks.includes(effect.id) === effect.used) return clocks;
  const ticks = effect.used ? [...clock.ticks, effect.id] : clock.ticks.filter((tick) => tick !== effect.id);
  return clocks.map((other) => (other === clock ? { ...clock, ticks } : other));
}
