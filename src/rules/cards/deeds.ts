// Cards for what a character does without dice.
import type { Who } from "../character";
import { addTo, type Effect } from "../effects";
import { hold } from "../holdings";
import type { Knack } from "../knacks";
import { type Moment, turnUsed } from "../turns";
import type { CardBase } from "./base";

export interface KnackCard extends CardBase {
  type: "knack";
  who: Who;
  knack: Knack;
  question: string;
  answer: string;
}

export function effectsOfKnack({ id, who, knack, question, answer }: KnackCard): Effect[] {
  const cost = knack.shape === "spend" && who.kind === "hero" ? [addTo(who.uuid, "chips", -1, `${id}:cost`)] : [];
  const fact = { id, asker: who.name, knack: knack.name, question, answer };
  return answer ? [...cost, { kind: "fact", id: `${id}:fact`, fact, held: true }] : cost;
}

/** Full defense. */
export interface GuardCard extends CardBase {
  type: "guard";
  who: Who;
  /** With no GM to count the turn, it has the round and no fight. */
  moment: Moment | null;
  action: number;
}

export function effectsOfGuard({ id, who, scene, moment, action }: GuardCard): Effect[] {
  const turn = moment?.fight ? turnUsed(moment, who.uuid, `${id}:turn`) : [];
  return [hold(who.uuid, { id, kind: "guard", scene, action, ...moment }), ...turn];
}

export const CHIPS_FOR_CONCEDING = 2;

export interface ConcessionCard extends CardBase {
  type: "concession";
  who: Who;
  /** How they lose, and at what price. */
  terms: string;
  confirmed: boolean;
}

export function effectsOfConcession({ id, who, scene, confirmed }: ConcessionCard): Effect[] {
  if (!confirmed) return [];
  return [
    addTo(who.uuid, "chips", CHIPS_FOR_CONCEDING, `${id}:chips`),
    hold(who.uuid, { id, kind: "concession", scene }),
  ];
}

/** The bad choice that follows a fall to Resolve 0. */
export interface BreakingCard extends CardBase {
  type: "breaking";
  who: Who;
  /** The player's suggestion, until the GM agrees to it or to another. */
  choice: string;
  agreed: boolean;
}

export function effectsOfBreaking({ id, who, scene }: BreakingCard): Effect[] {
  return [hold(who.uuid, { id, kind: "fall", scene })];
}
