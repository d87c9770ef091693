// Every button and macro changes the game through `send`. One GM tab, the referee, executes all commands in turn.
//
//   1. index.ts      sends the command to the referee over the socket, and resends it until there is a reply.
//   2. inbox.ts      receives it and puts it in the queue.
//   3. execute.ts    asks the rules to decide it, and rolls the dice that they ask for.
//   4. save-card.ts  writes the card to a chat message, with its effects marked as pending.
//   5. settle.ts     applies the pending effects (apply.ts), then clears them from the card.
//
// An attack goes through these steps once for the attack roll and once for each defense. A failure after step 4
// loses nothing: the effects stay on the card, and step 5 is retried. With no GM connected, a player's own tab takes
// the same steps for commands that concern only their own actors.
import { onDiceLanded } from "../foundry/dice-show";
import { chosenPrivacy } from "../foundry/generations";
import { localize, localizeRefusal } from "../foundry/localize";
import { warn } from "../foundry/notifications";
import { sleep } from "../foundry/sleep";
import { onTableChange } from "../world/changes";
import { formatProblem, recordedFormat } from "../world/format";
import { claimIfVacant, joinElection } from "./election";
import { enqueueSettling, listenForCommands, enqueueCommand } from "./inbox";
import { executesCommands, lease, releaseLease } from "./lease";
import { type CommandEnvelope, emit, onMessage, refusal, type Reply } from "./messages";
import { watchRuleChanges } from "./rule-changes";
import { resumeSyncing } from "./status-sync";
import { scheduleUpkeep } from "./upkeep";

const RESEND_MS = 1500;
const MAX_SENDS = 14;

/** By command id, the callback that ends a sender's wait. Called with no reply, it causes an immediate resend. */
const waiting = new Map<string, (reply?: Reply) => void>();

function resendAll(): void {
  waiting.forEach((resolve) => resolve());
}

async function askReferee(envelope: CommandEnvelope, resent: boolean): Promise<Reply | undefined> {
  const reply = new Promise<Reply | undefined>((resolve) => waiting.set(envelope.id, resolve));
  emit("command", { ...envelope, resent, to: lease.get() });
  if (resent) void claimIfVacant();
  const received = await Promise.race([reply, sleep(RESEND_MS)]);
  waiting.delete(envelope.id);
  return received;
}

export async function deliver(envelope: CommandEnvelope): Promise<Reply> {
  for (let sent = 0; sent < MAX_SENDS; sent++) {
    const reply = await (executesCommands() ? enqueueCommand(envelope, game.user) : askReferee(envelope, sent > 0));
    if (reply) return reply;
  }
  return refusal("noAnswer");
}

/** Resolves to null, having told the user why, if the command is refused. */
export async function send(command: CommandEnvelope["command"]): Promise<{ message: ChatMessage | null } | null> {
  if (formatProblem()) {
    warn(formatProblem());
    return null;
  }
  const reply = await deliver({ id: foundry.utils.randomID(), command, privacy: chosenPrivacy() });
  if ("refusal" in reply) {
    warn(localizeRefusal(reply.refusal));
    return null;
  }
  if (!reply.settled) warn(localize("Notice.notSettled"));
  return { message: game.messages.get(reply.card ?? "") ?? null };
}

function startRefereeing(): void {
  resumeSyncing();
  void enqueueSettling();
  scheduleUpkeep();
  emit("refereeReady", {});
  resendAll();
}

export function registerReferee(): void {
  lease.register();
  recordedFormat.register();
  watchRuleChanges();
  Hooks.once("ready", () => {
    lease.onChange(releaseLease);
    // The referee may have changed while this tab was loading.
    releaseLease();
    if (formatProblem()) return;
    listenForCommands();
    onTableChange(scheduleUpkeep);
    onDiceLanded(() => {
      if (executesCommands()) void enqueueSettling();
    });
    onMessage("reply", ({ id, reply, from }, sender) => {
      // A former referee's refusal does not count, because the new one may be executing a resend of the command.
      const isOutdated = "refusal" in reply && from !== lease.get();
      if (sender.isGM && !isOutdated) waiting.get(id)?.(reply);
    });
    onMessage("refereeReady", resendAll);
    if (game.user.isGM) joinElection(startRefereeing);
  });
}
