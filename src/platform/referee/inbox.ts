// The referee's side: queues the commands that arrive, and retries cards whose effects are still pending.
import { forgetOldest } from "../../rules/engine/collections";
import { noteMessageSentAt } from "../foundry/up-to-date";
import { onTableChange } from "../world/changes";
import { cardsToRestore, restoreCardsUnasked } from "./deleted-cards";
import { claimIfVacant } from "./election";
import { executeCommand } from "./execute";
import { executesCommands, isReferee, lease } from "./lease";
import { type CommandEnvelope, emit, onMessage, type Reply } from "./messages";
import { enqueue } from "./queue";
import { cardsToSettle, settleAll } from "./settle";
import { listenForWithdrawals } from "./withdrawals";

const REPLIES_REMEMBERED = 200;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/**
 * A resend gets the first reply again. Otherwise a command that was reported as refused could succeed on a late resend.
 */
const replies = new Map<string, Promise<Reply | undefined>>();

export function enqueueSettling(): Promise<void> {
  return enqueue(settleAll);
}

export function enqueueCommand(envelope: CommandEnvelope, sender: User): Promise<Reply | undefined> {
  const key = `${sender.id}:${envelope.id}`;
  const known = replies.get(key);
  if (known) return known;
  const reply = enqueue(() => executeCommand(envelope, sender));
  replies.set(key, reply);
  void reply.then((result) => {
    // The referee changed before the command ran, so a resend must be executed afresh.
    if (!result) replies.delete(key);
  });
  forgetOldest(replies, REPLIES_REMEMBERED);
  return reply;
}

let retry: ReturnType<typeof setTimeout> | undefined;

function retryUnsettled(wait = FIRST_RETRY_MS): void {
  if (cardsToSettle().length + cardsToRestore().length === 0) {
    clearTimeout(retry);
    retry = undefined;
    return;
  }
  retry ??= setTimeout(async () => {
    if (executesCommands()) await enqueueSettling();
    else await Promise.all([claimIfVacant(), enqueue(restoreCardsUnasked)]);
    retry = undefined;
    retryUnsettled(Math.min(2 * wait, LONGEST_RETRY_MS));
  }, wait);
}

export function listenForCommands(): void {
  listenForWithdrawals();
  onMessage("command", async ({ resent, to, sentAt, ...envelope }, sender) => {
    noteMessageSentAt(sentAt);
    if (!isReferee()) {
      // A resend means that the referee has not replied, and may have gone.
      if (resent) await claimIfVacant();
      return;
    }
    if (to !== lease.get()) return;
    const reply = await enqueueCommand(envelope, sender);
    if (reply) emit("reply", { id: envelope.id, reply, from: to });
  });
  onTableChange(() => retryUnsettled());
}
