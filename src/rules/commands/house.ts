import { optionsFor } from "../engine/cards";
import { refuse } from "../engine/refusal";
import { activeRules, ruleOf } from "../engine/registry";
import type { HouseCommand } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";

/** Passes the command to the house rule that it names. */
export function houseCommand(context: CommandContext, command: HouseCommand): CommandResult {
  const options = optionsFor(context.table, command.card);
  const active = activeRules(options).find(({ id }) => id === command.rule) ?? refuse("optionOff");
  const handlers = ruleOf(active)?.commands ?? {};
  const handler = Object.hasOwn(handlers, command.act) ? handlers[command.act] : undefined;
  if (!handler) refuse("unknownCommand");
  // Each handler has its own type for the details, and checks the values that people supply.
  return handler(context, command as never);
}
