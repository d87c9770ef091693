import { rollOf } from "../commands/reroll";
import { sum } from "../engine/numbers";
import type { RollCard } from "../model/card";
import type { CharacterRef } from "../model/character";
import { OUTCOMES, type TargetResponse } from "../model/roll";
import { hitBetween } from "./harm";
import { totalsOf } from "./odds";
import { outcomeOf } from "./outcome";
import { totalOf } from "./roll-result";

/** Below this chance of a better result, a chip is better kept. */
const SLIM = 0.1;

/** How good a total would be for whoever made this roll. Only the order of the numbers means anything. */
function worthOfTotal(card: RollCard, response: TargetResponse | null, total: number): number {
  const { harm, options, difficulty, answers } = card;
  if (response) {
    const attack = totalOf(card.roll);
    return harm ? -hitBetween(attack, total, { harm, response, options }).damage : Number(total > attack);
  }
  // The first who has rolled stands for all the targets.
  const rival = answers.find(({ roll }) => roll);
  const against = rival?.roll ? totalOf(rival.roll) : difficulty;
  if (against === null) return total;
  // Not `unharmable`, or the look of the button would tell a player what the card may not have.
  if (harm && rival)
    return hitBetween(total, against, { harm, response: { ...rival, unharmable: false }, options }).damage;
  return OUTCOMES.indexOf(outcomeOf(total - against));
}

/** Whether new dice would be no likelier to improve the result than to spoil it, or would hardly ever improve it. */
export function isPoorReroll(card: RollCard, roller: CharacterRef): boolean {
  const { response, first } = rollOf(card, roller);
  const now = worthOfTotal(card, response, totalOf(first));
  const totals = [...totalsOf(first, card.options)];
  const waysTo = (direction: number): number =>
    sum(totals.map(([total, ways]) => (Math.sign(worthOfTotal(card, response, total) - now) === direction ? ways : 0)));
  return waysTo(1) <= waysTo(-1) || waysTo(1) < SLIM * sum(totals.map(([, ways]) => ways));
}
