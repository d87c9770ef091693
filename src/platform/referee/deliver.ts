// The sender's side: gets a command to whoever is the referee, or makes sure that it never runs.
import { sleep } from "../foundry/sleep";
import { catchUp, PROOF_MS, roundTrip } from "../foundry/up-to-date";
import { onTableChange } from "../world/changes";
import { wasOnDeletedCard } from "./deleted-cards";
import { claimIfVacant } from "./election";
import { replyIfExecuted } from "./execute";
import { enqueueCommand } from "./inbox";
import { executesCommands, lease } from "./lease";
import { emit, onMessage, refusal, type CommandEnvelope, type Reply } from "./messages";

const RESEND_MS = 1500;
const MAX_SENDS = 10;
/** After a withdrawal: as long as the referee may go without hearing of it, and for its write to arrive. */
const LAST_CHANCE_MS = PROOF_MS + 4500;

class Delivery {
  reply: Reply | undefined;
  /** Ends the current pause early. */
  wake: () => void = () => undefined;

  /** What the world has shown of the command, which may since have been deleted with its fight or token. */
  #seen: Reply | undefined;

  constructor(private readonly envelope: CommandEnvelope) {}

  lookInWorld(): void {
    this.#seen = replyIfExecuted(this.envelope) ?? this.#seen;
  }

  async #pause(milliseconds: number): Promise<void> {
    await Promise.race([new Promise<void>((resolve) => (this.wake = resolve)), sleep(milliseconds)]);
  }

  async #ask(resent: boolean): Promise<void> {
    emit("command", { ...this.envelope, resent, to: lease.get(), sentAt: game.time.serverTime });
    if (resent) void claimIfVacant();
    await this.#pause(RESEND_MS);
    // If this tab was frozen meanwhile, the reply may be in its queue.
    if (!this.reply) await catchUp();
    // The next referee may never have seen the card, and would execute the command again.
    if (wasOnDeletedCard(this.envelope.id)) this.reply ??= { card: null, settled: true };
  }

  /** The command may be in the queue of a frozen referee. The user is told that it failed only once it cannot run. */
  async #giveUp(): Promise<Reply> {
    emit("withdraw", { id: this.envelope.id });
    await roundTrip();
    await sleep(LAST_CHANCE_MS);
    await roundTrip();
    this.lookInWorld();
    return this.reply ?? refusal("noAnswer");
  }

  async run(): Promise<Reply> {
    for (let sent = 0; sent < MAX_SENDS && !this.reply; sent++) {
      if (executesCommands()) this.reply = (await enqueueCommand(this.envelope, game.user)) ?? this.reply;
      else await this.#ask(sent > 0);
    }
    const reply = this.reply ?? (await this.#giveUp());
    return "refusal" in reply ? (this.#seen ?? reply) : reply;
  }
}

/** By command id. */
const deliveries = new Map<string, Delivery>();

export async function deliver(envelope: CommandEnvelope): Promise<Reply> {
  const delivery = new Delivery(envelope);
  deliveries.set(envelope.id, delivery);
  try {
    return await delivery.run();
  } finally {
    deliveries.delete(envelope.id);
  }
}

export function resendAll(): void {
  deliveries.forEach(({ wake }) => wake());
}

export function listenForReplies(): void {
  onMessage("reply", ({ id, reply, from }, sender) => {
    const delivery = deliveries.get(id);
    // A former referee's refusal does not count, because the new one may be executing a resend of the command.
    const isOutdated = "refusal" in reply && from !== lease.get();
    if (!delivery || !sender.isGM || isOutdated) return;
    delivery.reply ??= reply;
    delivery.wake();
  });
  onMessage("refereeReady", resendAll);
  onTableChange(() => deliveries.forEach((delivery) => delivery.lookInWorld()));
}
