// Carries out one order: judge it, record the card, then apply what follows from the card.
import { type Card, participantsOf } from "../../rules/cards/card";
import { type Command, decide } from "../../rules/decide";
import type { Effect } from "../../rules/effects";
import type { Decision } from "../../rules/judging";
import { pendingEffects, unsettledCards } from "../card-index";
import { rollDice, type Rolled } from "../dice";
import { isRolling } from "../dice-show";
import { actorAt, cardData } from "../documents";
import { loadRulesOf } from "../house-code";
import { seatOf, table } from "../table";
import { apply, NotInCharge, requireInCharge } from "./apply";
import { runErrand } from "./errands";
import { isReferee } from "./lease";
import { hasReceipt } from "./receipts";
import { cardRecording, record } from "./record";
import { settleAll } from "./settle";
import { isOnOwnActor } from "./unsettled";
import { type Order, refusal, type Reply } from "./wire";

type Final = Exclude<Decision, { kind: "needsDice" }>;

/** Dice are rolled only as the rules ask for them, so a refused command rolls none. */
async function judge(id: string, command: Command, sender: User, rolled: Rolled[]): Promise<Final> {
  for (;;) {
    const decision = decide(
      table,
      seatOf(sender),
      command,
      id,
      rolled.map(({ dice }) => dice),
    );
    if (decision.kind !== "needsDice") return decision;
    rolled.push(await rollDice(decision.formula));
  }
}

/** Goes by who is on the card, not by who is hurt, so that the dice cannot decide whether a roll is refused. */
function needsReferee(card: Card | null, effects: readonly Effect[]): boolean {
  if (!effects.every(isOnOwnActor)) return true;
  if (!card) return false;
  if (cardData(card.id)?.parent.isAuthor === false) return true;
  return participantsOf(card).some(({ uuid }) => !actorAt(uuid)?.isOwner);
}

async function settled(card: string): Promise<Reply> {
  await settleAll();
  return { card, settled: !unsettledCards().includes(card) || unsettledCards().some(isRolling) };
}

async function attempt(order: Order, sender: User): Promise<Reply> {
  if (order.command.type === "errand") {
    requireInCharge();
    if (!isReferee()) return refusal("noGM");
    const refused = await runErrand(order.command, sender);
    return refused ? { refusal: refused } : { card: null, settled: true };
  }
  const recorded = cardRecording(order);
  if (recorded) return settled(recorded);
  if (hasReceipt(order)) return { card: null, settled: true };
  await settleAll();
  await loadRulesOf("card" in order.command ? table.card(order.command.card ?? "") : undefined);

  const rolled: Rolled[] = [];
  const decision = await judge(order.id, order.command, sender, rolled);
  if (decision.kind === "refused") return { refusal: decision.refusal };
  const { card, effects } = decision;
  requireInCharge();
  if (!isReferee() && needsReferee(card, effects)) return refusal("noGM");
  if (!card) {
    // Settling that card would put back what this order takes away.
    if (pendingEffects().some(({ id }) => effects.some((effect) => effect.id === id))) return refusal("cardUnsettled");
    await apply(effects, order.id);
    return { card: null, settled: true };
  }
  await record(order, sender, card, effects, rolled);
  return settled(card.id);
}

/** Resolves to nothing if another tab took charge first; the sender's resend then reaches that tab. */
export async function carryOut(order: Order, sender: User): Promise<Reply | undefined> {
  try {
    return await attempt(order, sender);
  } catch (error) {
    if (error instanceof NotInCharge) return undefined;
    console.warn(`The command "${order.command.type}" failed.`, error);
    // With a receipt, only the token's marks are behind, and the follow-ups see to those.
    return hasReceipt(order) ? { card: null, settled: true } : refusal("writeFailed");
  }
}
