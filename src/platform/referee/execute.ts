// Executes one command: the rules decide it, its card is saved, and the card's effects are applied.
import { participantsOf } from "../../rules/engine/cards";
import { decide, type Decision } from "../../rules/engine/decide";
import { ofKind } from "../../rules/engine/effects";
import type { Card } from "../../rules/model/card";
import type { Command } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import { rollDice, type Rolled } from "../foundry/dice";
import { isRolling } from "../foundry/dice-show";
import { actorAt } from "../foundry/documents";
import { pendingEffects, unsettledCards } from "../world/card-index";
import { cardData } from "../world/models";
import { table, tableUser } from "../world/table";
import { applyWithReceipt } from "./apply";
import { wasOnDeletedCard } from "./deleted-cards";
import { runGMTask, type GMTask } from "./gm-tasks";
import { isReferee, RefereeChanged, requireMayWrite } from "./lease";
import { type CommandEnvelope, refusal, type Reply } from "./messages";
import { hasReceipt } from "./receipts";
import { cardWrittenBy, saveCard } from "./save-card";
import { isOnOwnActor, settleAll } from "./settle";
import { isWithdrawn } from "./withdrawals";

interface Decided {
  decision: Exclude<Decision, { kind: "needsDice" }>;
  rolled: Rolled[];
}

/** Rolls dice only when the rules ask for them, so a refused command rolls none. */
async function decideWithDice(id: string, command: Command, sender: User): Promise<Decided> {
  let rolled: Rolled[] = [];
  for (;;) {
    const { options } = table;
    const dice = rolled.map((roll) => roll.dice);
    const decision = decide(table, tableUser(sender), command, id, dice);
    if (decision.kind !== "needsDice") return { decision, rolled };
    for (const formula of decision.formulas) rolled.push(await rollDice(formula));
    // A house rule that was switched during the roll may need different dice, so start again.
    if (table.options !== options) rolled = [];
  }
}

/**
 * Whether a player may not do this alone. It checks everyone on the card, hurt or not, so the dice cannot affect it.
 */
function needsReferee(card: Card | null, effects: readonly Effect[]): boolean {
  if (!effects.every(isOnOwnActor)) return true;
  if (!card) return false;
  if (cardData(card.id)?.parent.isAuthor === false) return true;
  return participantsOf(card).some(({ uuid }) => !actorAt(uuid)?.isOwner);
}

async function settleAndReply(card: string): Promise<Reply> {
  await settleAll();
  const unsettled = unsettledCards();
  // Waiting for 3D dice is not a failure to report.
  return { card, settled: !unsettled.includes(card) || unsettled.some(isRolling) };
}

/** Undefined unless the world shows that the command has been executed. */
export function replyIfExecuted(envelope: CommandEnvelope): Reply | undefined {
  const card = cardWrittenBy(envelope);
  if (card) return { card, settled: !unsettledCards().includes(card) };
  return hasReceipt(envelope) || wasOnDeletedCard(envelope.id) ? { card: null, settled: true } : undefined;
}

async function attemptTask(envelope: CommandEnvelope, task: GMTask, sender: User): Promise<Reply> {
  if (!game.user.isGM) return refusal("noGM");
  if (isWithdrawn(envelope, sender)) return refusal("noAnswer");
  const refused = await runGMTask(task, sender);
  return refused ? { refusal: refused } : { card: null, settled: true };
}

async function attempt(envelope: CommandEnvelope, sender: User): Promise<Reply> {
  await requireMayWrite();
  if (envelope.command.type === "gmTask") return attemptTask(envelope, envelope.command, sender);
  // A previous referee may have executed the command and left before replying.
  const earlier = replyIfExecuted(envelope);
  if (earlier) return "card" in earlier && earlier.card ? settleAndReply(earlier.card) : earlier;
  await settleAll();
  await requireMayWrite();
  const { decision, rolled } = await decideWithDice(envelope.id, envelope.command, sender);
  if (decision.kind === "refused") return { refusal: decision.refusal };
  const { card, effects } = decision;
  await requireMayWrite();
  if (isWithdrawn(envelope, sender)) return refusal("noAnswer");
  if (!isReferee() && needsReferee(card, effects)) return refusal("noGM");
  // The clock can hold no receipt, so a move that was retried after a later one could not be told from it.
  if ([effects, pendingEffects()].every((list) => ofKind(list, "time").length > 0)) return refusal("cardUnsettled");
  if (!card) {
    // An unsettled card has an effect with the same id, and settling it later would undo this command.
    if (pendingEffects().some(({ id }) => effects.some((effect) => effect.id === id))) return refusal("cardUnsettled");
    await applyWithReceipt(effects, envelope.id);
    return { card: null, settled: true };
  }
  await saveCard(envelope, sender, card, effects, rolled);
  return settleAndReply(card.id);
}

/** Resolves to undefined if another tab has become the referee. The sender then resends the command to that tab. */
export async function executeCommand(envelope: CommandEnvelope, sender: User): Promise<Reply | undefined> {
  try {
    return await attempt(envelope, sender);
  } catch (error) {
    if (error instanceof RefereeChanged) return undefined;
    console.warn(`The command "${envelope.command.type}" failed.`, error);
    // With a receipt the change itself was written. Only the token's statuses failed, and upkeep.ts retries those.
    return hasReceipt(envelope) ? { card: null, settled: true } : refusal("writeFailed");
  }
}
