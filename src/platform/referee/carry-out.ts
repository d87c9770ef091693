// Carries out one order: judge it, record the card, then apply what follows from the card.
import { participantsOf } from "../../rules/engine/cards";
import { decide, type Decision } from "../../rules/engine/decide";
import type { Card } from "../../rules/model/card";
import type { Command } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import { rollDice, type Rolled } from "../foundry/dice";
import { isRolling } from "../foundry/dice-show";
import { actorAt } from "../foundry/documents";
import { pendingEffects, unsettledCards } from "../world/card-index";
import { cardData } from "../world/models";
import { table, tableUser } from "../world/table";
import { apply, NotInCharge, requireInCharge } from "./apply";
import { runGMTask } from "./gm-tasks";
import { isReferee } from "./lease";
import { type CommandEnvelope, refusal, type Reply } from "./messages";
import { hasReceipt } from "./receipts";
import { cardRecording, record } from "./record";
import { settleAll } from "./settle";
import { isOnOwnActor } from "./unsettled";

type Final = Exclude<Decision, { kind: "needsDice" }>;

/** Dice are rolled only as the rules ask for them, so a refused command rolls none. They are added to `rolled`. */
async function judge(id: string, command: Command, sender: User, rolled: Rolled[]): Promise<Final> {
  for (;;) {
    const { options } = table;
    const decision = decide(
      table,
      tableUser(sender),
      command,
      id,
      rolled.map(({ dice }) => dice),
    );
    if (decision.kind !== "needsDice") return decision;
    rolled.push(await rollDice(decision.formula));
    // A rule that was switched while the dice rolled may call for other dice.
    if (table.options !== options) rolled.length = 0;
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

async function attempt(envelope: CommandEnvelope, sender: User): Promise<Reply> {
  if (envelope.command.type === "gmTask") {
    requireInCharge();
    if (!isReferee()) return refusal("noGM");
    const refused = await runGMTask(envelope.command, sender);
    return refused ? { refusal: refused } : { card: null, settled: true };
  }
  const recorded = cardRecording(envelope);
  if (recorded) return settled(recorded);
  if (hasReceipt(envelope)) return { card: null, settled: true };
  await settleAll();

  const rolled: Rolled[] = [];
  const decision = await judge(envelope.id, envelope.command, sender, rolled);
  if (decision.kind === "refused") return { refusal: decision.refusal };
  const { card, effects } = decision;
  requireInCharge();
  if (!isReferee() && needsReferee(card, effects)) return refusal("noGM");
  if (!card) {
    // Settling that card would put back what this order takes away.
    if (pendingEffects().some(({ id }) => effects.some((effect) => effect.id === id))) return refusal("cardUnsettled");
    await apply(effects, envelope.id);
    return { card: null, settled: true };
  }
  await record(envelope, sender, card, effects, rolled);
  return settled(card.id);
}

/** Resolves to nothing if another tab took charge first; the sender's resend then reaches that tab. */
export async function carryOut(envelope: CommandEnvelope, sender: User): Promise<Reply | undefined> {
  try {
    return await attempt(envelope, sender);
  } catch (error) {
    if (error instanceof NotInCharge) return undefined;
    console.warn(`The command "${envelope.command.type}" failed.`, error);
    // With a receipt, only the token's marks are behind, and the follow-ups see to those.
    return hasReceipt(envelope) ? { card: null, settled: true } : refusal("writeFailed");
  }
}
