import type { Who } from "../character";
import { addTo, type Effect } from "../effects";
import { type Hit, hitBetween, poolHarmed } from "../harm";
import { hold } from "../holdings";
import type { Bag } from "../house/points";
import { BY_THE_BOOK, type TableOptions } from "../options";
import { type Outcome, outcomeOf } from "../outcome";
import type { PoolName } from "../pools";
import { costsOf, type Throw, totalOf } from "../throws";
import { type Moment, turnUsed } from "../turns";
import type { Wound } from "../wounds";
import type { Reach } from "../zones";
import type { CardBase } from "./base";

/** A contest is two characters rolling against each other, with no damage. */
export const ACTIONS = ["overcome", "attack", "setup", "contest", "defend"] as const;
export type Action = (typeof ACTIONS)[number];

/** One target's side of an exchange. */
export interface Answer {
  who: Who;
  /** The skills that they may answer with. */
  skills: string[];
  /** Null until they have answered. */
  roll: Throw | null;
  /** A hit does nothing to them. */
  unharmable: boolean;
  /** They were in full defense when the roll was made, however late they answer. */
  guarded: boolean;
  reach: Reach;
  /** What they would take in place of a big hit. */
  wound: Wound | null;
  /** What house rules make of the attack. Null without any. */
  hit: Hit | null;
  house: Bag;
}

export interface Harm {
  pool: PoolName;
  flatDamage: number | null;
}

export const COST_CHOICES = ["open", "taken", "left"] as const;

/** The GM's price for a failure or a tie. It counts only while the roll has that outcome. */
export interface Cost {
  outcome: Outcome;
  text: string;
  choice: (typeof COST_CHOICES)[number];
}

export interface SetupMade {
  name: string;
  holder: Who | null;
}

export interface RollCard extends CardBase {
  type: "roll";
  action: Action;
  who: Who;
  roll: Throw;
  difficulty: number | null;
  /** Null unless this is an attack. */
  harm: Harm | null;
  /** Null unless this is a Setup. */
  setup: SetupMade | null;
  answers: Answer[];
  cost: Cost | null;
  /** The GM has given a chip for style. */
  gift: boolean;
  /** The clocks that the GM has ticked for this roll. */
  ticks: string[];
  /** The turn that it used, in a fight. */
  moment: Moment | null;
  /** The request for a roll, or for help, that led to it. */
  prompt: string;
  /** Goes up when the number to beat changes, so that a choice made against the old one is refused. */
  revision: number;
  options: TableOptions;
  house: Bag;
  /** What house rules have done besides. */
  effects: Effect[];
}

/** Null unless this is an attack, and they have answered it. */
export function hitOn({ harm, roll }: RollCard, answer: Answer): Hit | null {
  return (
    answer.hit ??
    (harm && answer.roll && hitBetween(totalOf(roll), totalOf(answer.roll), { harm, answer, options: BY_THE_BOOK }))
  );
}

/** Null for an attack, and until there is a difficulty or an answer to go by. */
export function outcomeOn(card: RollCard): Outcome | null {
  if (card.harm) return null;
  const [answer] = card.answers;
  const against = answer ? answer.roll && totalOf(answer.roll) : card.difficulty;
  return against === null ? null : outcomeOf(totalOf(card.roll) - against);
}

export function costOn(card: RollCard): Cost | null {
  return card.cost?.outcome === outcomeOn(card) ? card.cost : null;
}

/** A tie counts, and so does a failure that was bought at a cost. */
export function succeeded(card: RollCard): boolean {
  const outcome = outcomeOn(card);
  return outcome === "failure" ? costOn(card)?.choice === "taken" : outcome !== null;
}

/** The size of the hit, before any wound soaks it. */
export function damageTo(card: RollCard, answer: Answer): number {
  return hitOn(card, answer)?.damage ?? 0;
}

export function woundTaken(card: RollCard, answer: Answer): Wound | null {
  return hitOn(card, answer)?.woundable ? answer.wound : null;
}

export function hitId(card: RollCard, answer: Answer): string {
  return `${card.id}:${card.answers.indexOf(answer)}:hit`;
}

function effectsOfAnswer(card: RollCard, answer: Answer, index: number): Effect[] {
  if (!answer.roll) return [];
  const actor = answer.who.uuid;
  const costs = costsOf(answer.roll, actor, `${card.id}:${index}`);
  const damage = damageTo(card, answer);
  const wound = woundTaken(card, answer);
  if (wound) return [...costs, { kind: "wound", id: `${card.id}:${index}:wound`, actor, wound, held: true }];
  if (!card.harm || damage === 0 || answer.hit?.diverted) return costs;
  return [...costs, addTo(actor, poolHarmed(answer.who.kind, card.harm.pool), -damage, hitId(card, answer))];
}

function setupGranted(card: RollCard): Effect[] {
  const { id, scene, setup, moment, options } = card;
  if (!setup?.holder || !succeeded(card)) return [];
  return [
    hold(setup.holder.uuid, { id, kind: "setup", name: setup.name, scene, ...(options.firstSession ? {} : moment) }),
  ];
}

export function effectsOfRoll(card: RollCard): Effect[] {
  const { id, who, moment } = card;
  return [
    ...costsOf(card.roll, who.uuid, id, moment),
    ...card.answers.flatMap((answer, index) => effectsOfAnswer(card, answer, index)),
    ...setupGranted(card),
    ...(card.gift && outcomeOn(card) === "style" ? [addTo(who.uuid, "chips", 1, `${id}:gift`)] : []),
    ...card.ticks.map((clock): Effect => ({ kind: "tick", id: `${id}:${clock}`, clock, used: true })),
    ...turnUsed(moment, who.uuid, `${id}:turn`),
    ...card.effects,
  ];
}

export function withAnswer(card: RollCard, answer: Answer): RollCard {
  return { ...card, answers: card.answers.map((old) => (old.who.uuid === answer.who.uuid ? answer : old)) };
}
