// What the referee does after every change, with no command from a user: it runs house rules' automatic commands,
// posts the card for a fall to Resolve 0, and updates token statuses.
import { hasFallToNote } from "../../rules/commands/breaking";
import { houseRules } from "../../rules/engine/registry";
import type { Command } from "../../rules/model/command";
import { isRolling } from "../foundry/dice-show";
import { unsettledCards } from "../world/card-index";
import { characterData } from "../world/models";
import { hasConditionStatus, syncStatuses } from "../world/statuses";
import { characterOf, table } from "../world/table";
import { executeCommand } from "./execute";
import { isReferee } from "./lease";
import { enqueue } from "./queue";
import { syncWaitingActors } from "./status-sync";

function actorsInPlay(): Actor[] {
  const scenes = [game.scenes.active, game.scenes.current].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const onTokens = [...scenes, ...combatants].flatMap(({ actor }) => actor ?? []);
  return [...new Set([...game.actors.contents, ...onTokens])];
}

function mayNeedUpdate(actor: Actor): boolean {
  const data = characterData(actor);
  return data !== undefined && (data.holdings.length > 0 || data.resolve.value === 0 || hasConditionStatus(actor));
}

async function executeAsGM(command: Command): Promise<void> {
  await executeCommand({ id: foundry.utils.randomID(), command, privacy: "public" }, game.user);
}

async function updateActor(actor: Actor): Promise<void> {
  const character = characterOf(actor);
  if (character && hasFallToNote(character)) await executeAsGM({ type: "noteFall", actor: character.uuid });
  await syncStatuses(actor, ["holdings"]);
}

async function runAutomaticCommands(): Promise<void> {
  const commands = houseRules(table.options).flatMap((rule) => rule.automaticCommands?.(table) ?? []);
  for (const command of commands) await executeAsGM({ ...command, type: "house" });
}

async function updateActors(): Promise<void> {
  // A status or a card about a fall would show a result before the 3D dice land.
  if (unsettledCards().some(isRolling)) return;
  await syncWaitingActors();
  for (const actor of actorsInPlay().filter(mayNeedUpdate)) {
    if (!isReferee()) return;
    await updateActor(actor).catch((error: unknown) => console.warn(`Could not update ${actor.name}.`, error));
  }
}

let queued = false;

export function scheduleUpkeep(): void {
  if (queued || !isReferee()) return;
  queued = true;
  void enqueue(async () => {
    queued = false;
    if (isReferee()) await runAutomaticCommands();
    await updateActors();
  });
}
