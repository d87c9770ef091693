// The GM hands out a Setup, or takes one away.

import { addCondition, removeCondition, setupsOf } from "../characters/conditions";
import { requireCharacter, requireGM } from "../engine/guards";
import { requiredText } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";
import { currentRoundOf } from "../scenes/turns";

export function giveSetup({ id, table, sender }: CommandContext, command: Commands["giveSetup"]): CommandResult {
  requireGM(sender);
  const { uuid } = requireCharacter(table, command.actor);
  const moment = table.options.firstSession ? null : currentRoundOf(uuid, table);
  return {
    effects: [
      addCondition(uuid, { id, kind: "setup", name: requiredText(command.name), scene: table.scene, ...moment }),
    ],
  };
}

export function removeSetup({ table, sender }: CommandContext, command: Commands["removeSetup"]): CommandResult {
  requireGM(sender);
  const holder = requireCharacter(table, command.actor);
  const setup = setupsOf(holder, table).find(({ id }) => id === command.setup);
  return { effects: [removeCondition(holder.uuid, setup ?? refuse("setupGone", { name: holder.name }))] };
}
