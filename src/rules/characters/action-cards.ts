// Cards for what a character does without dice.
import { addToTrack } from "../engine/effects";
import type { BreakingCard, GuardCard, KnackCard } from "../model/card";
import type { Effect } from "../model/effect";
import { turnUsed } from "../scenes/turns";
import { addCondition } from "./conditions";

export function effectsOfKnack({ id, who, knack, question, answer }: KnackCard): Effect[] {
  const cost = knack.shape === "spend" && who.kind === "hero" ? [addToTrack(who.uuid, "chips", -1, `${id}:cost`)] : [];
  const fact = { id, asker: who.name, knack: knack.name, question, answer };
  return answer ? [...cost, { kind: "fact", id: `${id}:fact`, fact, held: true }] : cost;
}

export function effectsOfGuard({ id, who, scene, moment, action }: GuardCard): Effect[] {
  const turn = moment?.fight ? turnUsed(moment, who.uuid, `${id}:turn`) : [];
  return [addCondition(who.uuid, { id, kind: "guard", scene, action, ...moment }), ...turn];
}

export function effectsOfBreaking({ id, who, scene }: BreakingCard): Effect[] {
  return [addCondition(who.uuid, { id, kind: "fall", scene })];
}
