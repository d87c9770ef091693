// Cards for what a character does without dice.
import { addToTrack } from "../engine/effects";
import type { BreakingCard, GuardCard, KnackCard } from "../model/card";
import type { Effect } from "../model/effect";
import { turnUsed } from "../scenes/turns";
import { addCondition } from "./conditions";
import { recordEvent } from "./history";

export function effectsOfKnack({ id, state, who, knack, question, answer, askedOn, shown }: KnackCard): Effect[] {
  if (shown) return [];
  const effects: Effect[] = [];
  if (knack.shape === "spend" && who.kind === "hero" && !askedOn)
    effects.push(addToTrack(who.uuid, "chips", -1, `${id}:cost`));
  if (answer) {
    const fact = { id, asker: who.name, knack: knack.name, question, answer };
    effects.push({ kind: "fact", id: `${id}:fact`, fact, held: true });
    effects.push(...recordEvent(who, { id, kind: "answer", title: question, text: answer }));
  }
  const isWaiting = question !== "" && !answer && state === "open";
  if (isWaiting || askedOn) {
    const asked = { id: askedOn || id, who, knack, question };
    effects.push({ kind: "question", id: `${id}:question`, actor: who.uuid, question: asked, held: isWaiting });
  }
  return effects;
}

export function effectsOfGuard({ id, who, scene, moment, action }: GuardCard): Effect[] {
  const turn = moment?.fight ? turnUsed(moment, who.uuid, `${id}:turn`) : [];
  return [addCondition(who.uuid, { id, kind: "guard", scene, action, ...moment }), ...turn];
}

export function effectsOfBreaking({ id, who, scene, choice, agreed }: BreakingCard): Effect[] {
  const recorded = agreed ? recordEvent(who, { id, kind: "badChoice", title: "", text: choice }) : [];
  return [addCondition(who.uuid, { id, kind: "fall", scene }), ...recorded];
}
