// Action points. They count only in a fight.
import type { Effect, Fight, Table } from "field-manual-1931";
import type { Being } from "./being";
import { contentOf, type Paid } from "./cards";
import { isHelpless } from "./conditions";
import { engine, refuse } from "./engine";
import { isUp } from "./order";
import { isDying } from "./pools";
import type { Ability, Cost } from "./sheet";
import { type Step, type Turn, turnIn } from "./state";

export const POINTS_A_TURN = 3;
const POINTS: Record<Cost, number> = {
  passive: 0,
  free: 0,
  half: 0,
  quick: 1,
  attack: 1,
  reaction: 1,
  ability: 2,
  full: 3,
};
/** For a turn's first attack, its second, and any after that. */
const PENALTIES = [0, -5, -10];

export type Deed = Pick<Ability, "cost"> & Partial<Pick<Ability, "method" | "hindrance" | "head">>;

export interface Payment extends Paid {
  /** On the attack roll. */
  penalty: number;
  steps: Step[];
  endsTurn: boolean;
}

const NOTHING_TO_PAY: Payment = { points: null, isReaction: false, penalty: 0, steps: [], endsTurn: false };

/** The first half action is free, and the second makes the pair cost 1. After those, each pair costs 1 as it begins. */
export function pointsFor(cost: Cost, { halves }: Turn): number {
  if (cost !== "half") return POINTS[cost];
  return Number(halves === 1 || (halves > 1 && halves % 2 === 0));
}

/** A turn can be taken back after its leftover point has paid for a reaction. That point stays spent. */
export function pointsLeft({ state }: Being, { id, round }: Fight): number {
  const hasReacted = state.reaction.some(({ fight, from }) => fight === id && from === round);
  return Math.max(0, POINTS_A_TURN - turnIn(state, id, round).points - Number(hasReacted));
}

function owesDefense({ uuid }: Being, table: Table): boolean {
  return table
    .waitingCards()
    .flatMap((card) => (card.type === "house" && card.state === "open" && contentOf(card, "action")?.outcomes) || [])
    .some(({ who, result }) => who.uuid === uuid && result === "waiting");
}

/** The round of their latest turn that is over, and whose points could pay for a reaction. */
function lastTurnRound({ uuid }: Being, fight: Fight): number | undefined {
  const rounds = fight.marks.filter(({ who }) => who === uuid).map(({ round }) => round);
  return [fight.round, fight.round - 1].find((round) => rounds.includes(round));
}

/** The reason for a refusal, unless they can act at all. */
export function whyUnable(being: Being, table: Table): string | undefined {
  if (isDying(being)) return "dying";
  return isHelpless(being, table) ? "helpless" : undefined;
}

/** The reason for a refusal, unless they can react now. */
export function whyNoReaction(being: Being, fight: Fight, table: Table): string | undefined {
  if (isUp(being.uuid, fight, table)) return "reactionInOwnTurn";
  const from = lastTurnRound(being, fight);
  if (from === undefined) return "noTurnYet";
  if (turnIn(being.state, fight.id, from).points >= POINTS_A_TURN) return "noPointLeftOver";
  const isUsed = being.state.reaction.some(
    (used) => used.fight === fight.id && (used.round === fight.round || used.from === from),
  );
  return isUsed ? "reactionUsed" : undefined;
}

function reactionPayment(being: Being, { cost }: Deed, fight: Fight, table: Table): Payment {
  if (cost !== "reaction" && cost !== "attack") refuse("notAReaction");
  const reason = whyNoReaction(being, fight, table);
  if (reason) refuse(reason, { name: being.name });
  const step: Step = { type: "react", fight: fight.id, round: fight.round, from: lastTurnRound(being, fight) ?? 0 };
  return { ...NOTHING_TO_PAY, points: 1, isReaction: true, steps: [step] };
}

function turnPayment(being: Being, deed: Deed, fight: Fight, table: Table): Payment {
  const { name, state } = being;
  const { id, round } = fight;
  // What they have yet to defend against may be about to stop them.
  if (owesDefense(being, table)) refuse("defendFirst", { name });
  const turn = turnIn(state, id, round);
  const points = pointsFor(deed.cost, turn);
  const left = pointsLeft(being, fight);
  if (points > left) refuse("tooFewPoints", { name, points, left });
  if (deed.head && turn.heads > 0) refuse("headUsed", { name });
  const counts = deed.method === "attack" && deed.hindrance !== "unhindered";
  const used = {
    fight: id,
    round,
    points,
    halves: Number(deed.cost === "half"),
    attacks: Number(counts),
    heads: Number(Boolean(deed.head)),
  };
  return {
    points,
    isReaction: false,
    penalty: counts ? (PENALTIES[Math.min(turn.attacks, PENALTIES.length - 1)] ?? 0) : 0,
    steps: [{ type: "act", used }],
    endsTurn: points === left,
  };
}

export function requireAble(being: Being, table: Table): void {
  const reason = whyUnable(being, table);
  if (reason) refuse(reason, { name: being.name });
}

/** Refuses what cannot be paid for. */
export function paymentFor(being: Being, deed: Deed, asReaction: boolean, table: Table): Payment {
  requireAble(being, table);
  const fight = table.fightOf(being.uuid);
  if (!fight) return NOTHING_TO_PAY;
  if (!table.refereed) engine.refuse("noGM");
  if (asReaction || deed.cost === "reaction") return reactionPayment(being, deed, fight, table);
  if (isUp(being.uuid, fight, table)) return turnPayment(being, deed, fight, table);
  const isFreeAnyTime = deed.cost === "free" && deed.method !== "attack";
  return isFreeAnyTime ? { ...NOTHING_TO_PAY, points: 0 } : refuse("notTheirTurn", { name: being.name });
}

/** A turn ends with its last point. */
export function turnEnding({ uuid }: Being, { endsTurn }: Payment, table: Table, id: string): Effect[] {
  const fight = endsTurn ? table.fightOf(uuid) : undefined;
  return fight ? engine.turnUsed({ fight: fight.id, round: fight.round }, uuid, `${id}:turn`) : [];
}
