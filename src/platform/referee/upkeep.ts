// What the referee does after every change, with no command from a user: it runs house rules' automatic commands,
// ticks clocks, posts the card for a fall to Resolve 0, updates token statuses, and keeps two world settings current.
import { dequal } from "dequal";
import { AddOnActorData } from "../../data/actors/add-on";
import { CardData } from "../../data/cards/card";
import { detailsIn, ruleDetails } from "../../data/cards/rule-details";
import { modelOf } from "../../data/model";
import { guardsBeforeFight } from "../../rules/characters/conditions";
import { hasFallToNote } from "../../rules/commands/breaking";
import { optionsOn } from "../../rules/engine/cards";
import { houseRules } from "../../rules/engine/registry";
import type { Command } from "../../rules/model/command";
import { clockFlagsToChange, roundsToCount } from "../../rules/scenes/clock-upkeep";
import { isRolling } from "../foundry/dice-show";
import { unsettledCards } from "../world/card-index";
import { characterData } from "../world/models";
import { hasConditionStatus, syncStatuses } from "../world/statuses";
import { characterOf, table } from "../world/table";
import { cardsToRestore, restoreCards } from "./deleted-cards";
import { executeCommand } from "./execute";
import { isReferee, isStillReferee, RefereeChanged, requireMayWrite } from "./lease";
import { enqueue } from "./queue";
import { syncWaitingActors } from "./status-sync";
import { clockOffset, offsetToShare } from "./table-time";

const RETRY_MS = 10_000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The next change would do it too, but a quiet table may be waiting for this very card. */
function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(scheduleUpkeep, RETRY_MS);
}

function reportFailure(error: unknown): void {
  if (error instanceof RefereeChanged) return;
  console.warn("The referee could not finish its upkeep.", error);
  retryLater();
}

/** Stores any detail of the rules in force that is new, and drops those that no card refers to any more. */
async function storeRuleDetails(): Promise<void> {
  const { details } = ruleDetails.get();
  const inForce = detailsIn(table.options);
  const added = inForce.filter((value) => !details.some((stored) => dequal(stored.value, value)));
  if (added.length === 0) return;
  await requireMayWrite();
  const cards = [...game.messages, ...cardsToRestore()].flatMap(
    (message) => modelOf(message, CardData)?.toCard() ?? [],
  );
  const used = [...new Set([...inForce, ...cards.flatMap((card) => detailsIn(optionsOn(card)))])];
  const kept = details.filter(({ value }) => used.some((each) => dequal(each, value)));
  await ruleDetails.set({ details: [...kept, ...added.map((value) => ({ id: foundry.utils.randomID(), value }))] });
}

async function shareClock(): Promise<void> {
  const offset = offsetToShare();
  if (offset !== undefined && (await isStillReferee())) await clockOffset.set(offset);
}

function actorsInPlay(): Actor[] {
  const scenes = [game.scenes.active, game.scenes.current].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const onTokens = [...scenes, ...combatants].flatMap(({ actor }) => actor ?? []);
  return [...new Set([...game.actors.contents, ...onTokens])];
}

function mayNeedUpdate(actor: Actor): boolean {
  const data = characterData(actor);
  // Their statuses can run out with no write to them.
  if (data instanceof AddOnActorData) return true;
  return data !== undefined && (data.holdings.length > 0 || data.resolve.value === 0 || hasConditionStatus(actor));
}

async function executeAsGM(command: Command): Promise<void> {
  const reply = await executeCommand({ id: foundry.utils.randomID(), command, privacy: "public" }, game.user);
  if (reply && "refusal" in reply && reply.refusal.reason === "writeFailed") retryLater();
}

async function updateActor(actor: Actor): Promise<void> {
  const character = characterOf(actor);
  if (!character) return;
  if (hasFallToNote(character, table)) await executeAsGM({ type: "noteFall", actor: character.uuid });
  if (guardsBeforeFight(character, table).length > 0)
    await executeAsGM({ type: "joinGuardToFight", actor: character.uuid });
  await syncStatuses(actor, ["holdings"], requireMayWrite);
}

async function runAutomaticCommands(): Promise<void> {
  const commands = houseRules(table.options).flatMap((rule) => rule.automaticCommands?.(table) ?? []);
  for (const command of commands) await executeAsGM({ ...command, type: "house" });
}

/** Counting a round can fill a clock, which then sets its flag. */
async function runClocks(): Promise<void> {
  if (roundsToCount(table).length > 0) await executeAsGM({ type: "countRounds" });
  if (clockFlagsToChange(table).length > 0) await executeAsGM({ type: "flagFullClocks" });
}

async function updateActors(): Promise<void> {
  // A status or a card about a fall would show a result before the 3D dice land.
  if (unsettledCards().some(isRolling)) return;
  await syncWaitingActors();
  for (const actor of actorsInPlay().filter(mayNeedUpdate)) {
    if (!isReferee()) return;
    await updateActor(actor).catch(reportFailure);
  }
}

let queued = false;

export function scheduleUpkeep(): void {
  if (queued || !isReferee()) return;
  queued = true;
  void enqueue(async () => {
    queued = false;
    await restoreCards();
    for (const job of [storeRuleDetails, shareClock, runAutomaticCommands, runClocks]) {
      if (isReferee()) await job().catch(reportFailure);
    }
    await updateActors();
  });
}
