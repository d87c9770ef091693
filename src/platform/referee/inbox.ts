// The referee's side: takes orders, and sees that no card stays half-settled.
import { isGMConnected } from "../foundry/users";
import { onTableChange } from "../world/changes";
import { carryOut } from "./carry-out";
import { claimIfVacant } from "./election";
import { isReferee, lease } from "./lease";
import { type CommandEnvelope, emit, onMessage, type Reply } from "./messages";
import { enqueue } from "./queue";
import { settleAll } from "./settle";
import { cardsToSettle } from "./unsettled";

const REPLIES_REMEMBERED = 200;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

/** A resend gets the first answer again. Otherwise an order that was refused could succeed unasked later. */
const replies = new Map<string, Promise<Reply | undefined>>();

export function enqueueSettling(): Promise<void> {
  return enqueue(settleAll);
}

export function takeCommand(envelope: CommandEnvelope, sender: User): Promise<Reply | undefined> {
  const key = `${sender.id}:${envelope.id}`;
  const known = replies.get(key);
  if (known) return known;
  const reply = enqueue(() => carryOut(envelope, sender));
  replies.set(key, reply);
  void reply.then((answer) => answer ?? replies.delete(key));
  for (const oldest of [...replies.keys()].slice(0, -REPLIES_REMEMBERED)) replies.delete(oldest);
  return reply;
}

let retry: ReturnType<typeof setTimeout> | undefined;

function watchUnsettled(wait = FIRST_RETRY_MS): void {
  if (cardsToSettle().length === 0) {
    clearTimeout(retry);
    retry = undefined;
    return;
  }
  retry ??= setTimeout(async () => {
    await (isReferee() || !isGMConnected() ? enqueueSettling() : claimIfVacant());
    retry = undefined;
    watchUnsettled(Math.min(2 * wait, LAST_RETRY_MS));
  }, wait);
}

export function listenForCommands(): void {
  onMessage("command", async ({ resent, to, ...order }, sender) => {
    if (!isReferee()) return resent ? claimIfVacant() : undefined;
    if (to !== lease.get()) return;
    const reply = await takeCommand(order, sender);
    if (reply) emit("reply", { id: order.id, reply, from: to });
  });
  onTableChange(() => watchUnsettled());
}
