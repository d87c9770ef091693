// The sender's side: every button and macro changes the game through `send`.
import { onDiceLanded } from "../foundry/dice-show";
import { chosenPrivacy } from "../foundry/generations";
import { localize, localizeRefusal } from "../foundry/localize";
import { warn } from "../foundry/notifications";
import { sleep } from "../foundry/sleep";
import { isGMConnected } from "../foundry/users";
import { onTableChange } from "../world/changes";
import { formatProblem, recordedFormat } from "../world/format";
import { claimIfVacant, joinElection } from "./election";
import { followUp } from "./follow-ups";
import { enqueueSettling, listenForCommands, takeCommand } from "./inbox";
import { isReferee, lease, releaseLease } from "./lease";
import { type CommandEnvelope, emit, onMessage, refusal, type Reply } from "./messages";
import { followRuleChanges } from "./rule-changes";
import { resumeSyncing } from "./status-sync";

const RESEND_MS = 1500;
const SENDS = 14;

/** Woken with the reply, or with nothing when it is worth sending again at once. */
const waiting = new Map<string, (reply?: Reply) => void>();

function wakeAll(): void {
  waiting.forEach((wake) => wake());
}

async function askReferee(envelope: CommandEnvelope, resent: boolean): Promise<Reply | undefined> {
  const reply = new Promise<Reply | undefined>((resolve) => waiting.set(envelope.id, resolve));
  emit("command", { ...envelope, resent, to: lease.get() });
  if (resent) void claimIfVacant();
  const answer = await Promise.race([reply, sleep(RESEND_MS)]);
  waiting.delete(envelope.id);
  return answer;
}

export async function deliver(envelope: CommandEnvelope): Promise<Reply> {
  for (let sent = 0; sent < SENDS; sent++) {
    const here = isReferee() || !isGMConnected();
    const reply = await (here ? takeCommand(envelope, game.user) : askReferee(envelope, sent > 0));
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

function takeCharge(): void {
  resumeSyncing();
  void enqueueSettling();
  followUp();
  emit("onDuty", {});
  wakeAll();
}

export function registerReferee(): void {
  lease.register();
  recordedFormat.register();
  followRuleChanges();
  Hooks.once("ready", () => {
    lease.onChange(releaseLease);
    // The job may have changed hands while this tab was loading.
    releaseLease();
    if (formatProblem()) return;
    listenForCommands();
    onTableChange(followUp);
    onDiceLanded(() => (isReferee() || !isGMConnected()) && enqueueSettling());
    onMessage("reply", ({ id, reply, from }, sender) => {
      const isOutdated = "refusal" in reply && from !== lease.get();
      if (sender.isGM && !isOutdated) waiting.get(id)?.(reply);
    });
    onMessage("onDuty", wakeAll);
    if (game.user.isGM) joinElection(takeCharge);
  });
}
