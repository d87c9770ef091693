// What the referee does unasked: notes falls to Resolve 0, and keeps tokens' marks up to date.
import { hasFallToNote } from "../../rules/commands/breaking";
import { houseRules } from "../../rules/engine/registry";
import type { Command } from "../../rules/model/command";
import { isRolling } from "../foundry/dice-show";
import { unsettledCards } from "../world/card-index";
import { characterData } from "../world/models";
import { hasConditionStatus, syncStatuses } from "../world/statuses";
import { characterOf, table } from "../world/table";
import { carryOut } from "./carry-out";
import { isReferee } from "./lease";
import { enqueue } from "./queue";
import { syncWaitingActors } from "./status-sync";

export function actorsInPlay(): Actor[] {
  const scenes = [game.scenes.active, game.scenes.current].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const onTokens = [...scenes, ...combatants].flatMap(({ actor }) => actor ?? []);
  return [...new Set([...game.actors.contents, ...onTokens])];
}

function mayNeedAttention(actor: Actor): boolean {
  const data = characterData(actor);
  return data !== undefined && (data.holdings.length > 0 || data.resolve.value === 0 || hasConditionStatus(actor));
}

async function runUnasked(command: Command): Promise<void> {
  await carryOut({ id: foundry.utils.randomID(), command, privacy: "public" }, game.user);
}

async function attendTo(actor: Actor): Promise<void> {
  const character = characterOf(actor);
  if (character && hasFallToNote(character)) await runUnasked({ type: "noteFall", actor: character.uuid });
  await syncStatuses(actor, ["holdings"]);
}

let queued = false;

async function runAutomaticCommands(): Promise<void> {
  const commands = houseRules(table.options).flatMap((rule) => rule.automaticCommands?.(table) ?? []);
  for (const command of commands) await runUnasked({ ...command, type: "house" });
}

async function attendToActors(): Promise<void> {
  // A status or a card about a fall would give away dice that are still in the air.
  if (unsettledCards().some(isRolling)) return;
  await syncWaitingActors();
  for (const actor of actorsInPlay().filter(mayNeedAttention)) {
    if (!isReferee()) return;
    await attendTo(actor).catch((error: unknown) => console.warn(`Could not update ${actor.name}.`, error));
  }
}

export function followUp(): void {
  if (queued || !isReferee()) return;
  queued = true;
  void enqueue(async () => {
    queued = false;
    if (isReferee()) await runAutomaticCommands();
    await attendToActors();
  });
}
