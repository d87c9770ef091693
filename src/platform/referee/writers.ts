// Effects whose writing takes a feature's own code, such as the words of the campaign log.
import type { Effect, FightEffect, LogEffect, MapEffect } from "../../rules/model/effect";

type WrittenByFeature = MapEffect | FightEffect | LogEffect;

const writers = new Map<Effect["kind"], (effect: never) => Promise<void>>();

/** `write` must be safe to repeat, and call `requireMayWrite` before each write after its first. */
export function registerWriter<Kind extends WrittenByFeature["kind"]>(
  kind: Kind,
  write: (effect: Extract<WrittenByFeature, { kind: Kind }>) => Promise<void>,
): void {
  writers.set(kind, write);
}

/** In the order of the effects. */
export function registeredWrites(effects: readonly Effect[]): (() => Promise<void>)[] {
  return effects.flatMap((effect) => {
    const write = writers.get(effect.kind);
    // registerWriter stores each function under the kind of effect that it takes.
    return write ? [() => write(effect as never)] : [];
  });
}
