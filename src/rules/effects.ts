import type { Character } from "./character";
import type { ClockEffect, TickEffect } from "./clocks";
import { applyHold, applyUse, type HoldEffect, type UseEffect } from "./holdings";
import { applyToNotes, type HouseNote, type NoteEffect, type TableNoteEffect } from "./house/notes";
import { applyChange, type Change } from "./ledger";
import type { SceneEffect } from "./scenes";
import type { OrderEffect, TurnEffect } from "./turns";
import { applyWound, type WoundEffect } from "./wounds";

export interface TrackEffect extends Change {
  kind: "track";
  actor: string;
}

export interface Fact {
  id: string;
  asker: string;
  knack: string;
  question: string;
  answer: string;
}

/** Files an answered question where everyone can read it. */
export interface FactEffect {
  kind: "fact";
  id: string;
  fact: Fact;
  held: boolean;
}

export type ActorEffect = TrackEffect | HoldEffect | UseEffect | WoundEffect | NoteEffect;

/** What a card does to the world. Applying one twice is the same as applying it once. */
export type Effect =
  ActorEffect | SceneEffect | TurnEffect | OrderEffect | ClockEffect | TickEffect | FactEffect | TableNoteEffect;

export function isActorEffect(effect: Effect): effect is ActorEffect {
  return "actor" in effect;
}

export function ofKind<Kind extends Effect["kind"]>(
  effects: readonly Effect[],
  ...kinds: Kind[]
): Extract<Effect, { kind: Kind }>[] {
  return effects.filter((effect): effect is Extract<Effect, { kind: Kind }> =>
    kinds.some((kind) => kind === effect.kind),
  );
}

export function addTo(actor: string, track: Change["track"], amount: number, id: string): TrackEffect {
  return { kind: "track", id, actor, track, operation: "add", amount };
}

function applyEffect(character: Character, effect: ActorEffect): Character {
  switch (effect.kind) {
    case "track":
      return applyChange(character, effect);
    case "hold":
      return applyHold(character, effect);
    case "use":
      return applyUse(character, effect);
    case "wound":
      return applyWound(character, effect);
    case "note": {
      const notes = applyToNotes(character.notes, effect);
      return notes === character.notes ? character : { ...character, notes };
    }
  }
}

/** Gives back the very same character if nothing changes. */
export function applyEffects(character: Character, effects: readonly Effect[]): Character {
  return effects
    .filter(isActorEffect)
    .filter((effect) => effect.actor === character.uuid)
    .reduce(applyEffect, character);
}

export function tableNotesAfter(notes: HouseNote[], effects: readonly Effect[]): HouseNote[] {
  return ofKind(effects, "note")
    .filter((effect) => !isActorEffect(effect))
    .reduce(applyToNotes, notes);
}

function withdrawal(effect: Effect): Effect[] {
  if (effect.kind === "track") return [addTo(effect.actor, effect.track, 0, effect.id)];
  if ("held" in effect) return [{ ...effect, held: !effect.held }];
  return "used" in effect ? [{ ...effect, used: false }] : [];
}

/** The effects that turn a world shaped by `before` into one shaped by `after`. */
export function effectsBetween(before: readonly Effect[], after: readonly Effect[]): Effect[] {
  const unchanged = new Set(before.map((effect) => JSON.stringify(effect)));
  const kept = new Set(after.map((effect) => effect.id));
  return [
    ...before.filter((effect) => !kept.has(effect.id)).flatMap(withdrawal),
    ...after.filter((effect) => !unchanged.has(JSON.stringify(effect))),
  ];
}

/** A later effect replaces an earlier one with its id that is still waiting to be applied. */
export function mergeEffects(earlier: readonly Effect[], later: readonly Effect[]): Effect[] {
  return [...new Map([...earlier, ...later].map((effect) => [effect.id, effect])).values()];
}
