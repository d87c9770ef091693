import { requireGM, requireOwned } from "../engine/guards";
import { refuse } from "../engine/refusal";
import { houseRules } from "../engine/registry";
import type { Commands, RoundCommand } from "../model/command";
import type { Effect, TurnOrderEffect } from "../model/effect";
import type { Fight } from "../model/fight";
import type { CommandContext, CommandResult } from "../model/table";
import { turnsLeft, turnsTakenBy, turnUsed } from "../scenes/turns";

export function requireRound(fight: Fight | undefined, { round }: RoundCommand): Fight {
  if (!fight) refuse("notInFight");
  return round === undefined || round === fight.round ? fight : refuse("roundOver");
}

export function turnsUsed(fight: Fight, who: string, id: string, count: number): Effect[] {
  const moment = { fight: fight.id, round: fight.round };
  return Array.from({ length: count }, (_, index) => turnUsed(moment, who, `${id}:${index}`)).flat();
}

export function endTurn(context: CommandContext, command: Commands["endTurn"]): CommandResult {
  const character = requireOwned(context, command.actor);
  const fight = requireRound(context.table.fightOf(character.uuid), command);
  const left = turnsLeft(fight, character, context.table);
  if (left === 0) refuse("turnUsed", { name: character.name });
  const isOneAction = houseRules(context.table.options).some((rule) => rule.oneActionPerTurn);
  return { effects: turnsUsed(fight, character.uuid, context.id, isOneAction ? 1 : left) };
}

export function unmarkTurn(context: CommandContext, command: Commands["unmarkTurn"]): CommandResult {
  const { uuid, name } = requireOwned(context, command.actor);
  const fight = requireRound(context.table.fightOf(uuid), command);
  const used = turnsTakenBy(fight, uuid);
  if (used.length === 0) refuse("turnNotUsed", { name });
  return { effects: used.map((turn) => ({ kind: "turn", ...turn, fight: fight.id, used: false })) };
}

export function turnOrderChange(id: string, fight: Fight, changes: TurnOrderEffect["changes"]): Effect {
  return { kind: "order", id, fight: fight.id, changes };
}

/** Passes play to the enemies although some heroes have not acted, or takes that back. */
export function cutShort({ id, table, sender }: CommandContext, command: Commands["cutShort"]): CommandResult {
  requireGM(sender);
  const fight = requireRound(table.fight(command.fight), command);
  return { effects: [turnOrderChange(id, fight, { cutShort: command.cut ? fight.round : 0 })] };
}
