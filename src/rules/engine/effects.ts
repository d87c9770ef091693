import { dequal } from "dequal";
import { applyCondition, applySetupUse } from "../characters/conditions";
import { applyEvent, applyQuestion, applyRoll, withChipsCounted } from "../characters/history";
import { applyMilestone } from "../characters/milestones";
import { applyWound } from "../characters/wounds";
import type { Character } from "../model/character";
import type { ActorEffect, Effect, TrackEffect } from "../model/effect";
import type { Change } from "../model/pool";
import type { RuleRecord } from "../model/rule-state";
import { applyStateEffect } from "./add-on-state";
import { applyChange, entryOf } from "./ledger";
import { applyToRecords } from "./rule-records";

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

export function addToTrack(actor: string, track: Change["track"], amount: number, id: string): TrackEffect {
  return { kind: "track", id, actor, track, operation: "add", amount };
}

function applyToTrack(character: Character, effect: TrackEffect): Character {
  const changed = applyChange(character, effect);
  if (changed === character) return character;
  const replaced = entryOf(character, effect.id);
  return withChipsCounted(changed, effect, replaced?.operation === "add" ? replaced.amount : 0);
}

function applyEffect(character: Character, effect: ActorEffect): Character {
  switch (effect.kind) {
    case "track":
      return applyToTrack(character, effect);
    case "roll":
      return applyRoll(character, effect);
    case "question":
      return applyQuestion(character, effect);
    case "event":
      return applyEvent(character, effect);
    case "milestone":
      return applyMilestone(character, effect);
    case "hold":
      return applyCondition(character, effect);
    case "use":
      return applySetupUse(character, effect);
    case "wound":
      return applyWound(character, effect);
    case "state":
      return applyStateEffect(character, effect);
    case "note": {
      const notes = applyToRecords(character.notes, effect);
      return notes === character.notes ? character : { ...character, notes };
    }
  }
}

/** Returns the same object if nothing changes. */
export function applyEffects(character: Character, effects: readonly Effect[]): Character {
  return effects
    .filter(isActorEffect)
    .filter((effect) => effect.actor === character.uuid)
    .reduce(applyEffect, character);
}

export function tableRecordsAfter(records: RuleRecord[], effects: readonly Effect[]): RuleRecord[] {
  return ofKind(effects, "note")
    .filter((effect) => !isActorEffect(effect))
    .reduce(applyToRecords, records);
}

function reversalOf(effect: Effect): Effect[] {
  if (effect.kind === "track") return [addToTrack(effect.actor, effect.track, 0, effect.id)];
  if ("held" in effect) return [{ ...effect, held: !effect.held }];
  return "used" in effect ? [{ ...effect, used: false }] : [];
}

/** The effects to apply when a card's list of effects changes from `before` to `after`. */
export function effectsBetween(before: readonly Effect[], after: readonly Effect[]): Effect[] {
  const earlier = new Map(before.map((effect) => [effect.id, effect]));
  const kept = new Set(after.map((effect) => effect.id));
  const dropped = before.filter((effect) => !kept.has(effect.id));
  const changed = after.filter((effect) => !dequal(effect, earlier.get(effect.id)));
  return [...dropped.flatMap(reversalOf), ...changed];
}

/** A later effect replaces an earlier one with its id that is still waiting to be applied. */
export function mergeEffects(earlier: readonly Effect[], later: readonly Effect[]): Effect[] {
  return [...new Map([...earlier, ...later].map((effect) => [effect.id, effect])).values()];
}
