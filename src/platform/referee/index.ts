// Every button and macro changes the game through `send`. One GM tab, the referee, executes all commands in turn.
//
//   1. deliver.ts    sends the command to the referee over the socket, and resends it until there is a reply.
//   2. inbox.ts      receives it and puts it in the queue.
//   3. execute.ts    asks the rules to decide it, and rolls the dice that they ask for.
//   4. save-card.ts  writes the card to a chat message, with its effects marked as pending.
//   5. settle.ts     applies the pending effects (apply.ts), then clears them from the card.
//
// An attack goes through these steps once for the attack roll and once for each defense. A failure after step 4
// loses nothing: the effects stay on the card, and step 5 is retried. With no GM connected, a player's own tab takes
// the same steps for commands that concern only their own actors.
import { ruleDetails } from "../../data/cards/rule-details";
import { onDiceLanded } from "../foundry/dice-show";
import { chosenPrivacy } from "../foundry/generations";
import { localize, localizeRefusal } from "../foundry/localize";
import { warn } from "../foundry/notifications";
import { onTableChange } from "../world/changes";
import { formatProblem, recordedFormat } from "../world/format";
import { watchDeletions } from "./deleted-cards";
import { deliver, listenForReplies, resendAll } from "./deliver";
import { joinElection } from "./election";
import { enqueueSettling, listenForCommands } from "./inbox";
import { executesCommands, lease, releaseLease } from "./lease";
import { type CommandEnvelope, emit } from "./messages";
import { watchRuleChanges } from "./rule-changes";
import { resumeSyncing } from "./status-sync";
import { clockOffset } from "./table-time";
import { scheduleUpkeep } from "./upkeep";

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
  clockOffset.register();
  ruleDetails.register();
  watchRuleChanges();
  Hooks.once("ready", () => {
    lease.onChange(releaseLease);
    // The referee may have changed while this tab was loading.
    releaseLease();
    if (formatProblem()) return;
    listenForCommands();
    watchDeletions();
    onTableChange(scheduleUpkeep);
    onDiceLanded(() => {
      if (executesCommands()) void enqueueSettling();
    });
    listenForReplies();
    if (game.user.isGM) joinElection(startRefereeing);
  });
}
