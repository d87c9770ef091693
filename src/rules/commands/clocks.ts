import { requireOpen } from "../engine/cards";
import { requireGM } from "../engine/guards";
import { requiredText, wholeNumber } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { ClockCommand, Commands } from "../model/command";
import type { Clock } from "../model/scene";
import type { CommandContext, CommandResult } from "../model/table";
import { CLOCK_SIZES } from "../scenes/clocks";

function requireClock({ table, sender }: CommandContext, command: ClockCommand): Clock {
  requireGM(sender);
  return table.clocks().find(({ id }) => id === command.clock) ?? refuse("clockGone");
}

export function addClock({ id, table, sender }: CommandContext, command: Commands["addClock"]): CommandResult {
  requireGM(sender);
  const size = wholeNumber(command.size);
  if (size < CLOCK_SIZES.smallest || size > CLOCK_SIZES.largest) refuse("clockSize", CLOCK_SIZES);
  const name = requiredText(command.name);
  const isRunning = table.clocks().some((clock) => clock.name === name && clock.ticks.length < clock.size);
  if (command.once && isRunning) refuse("clockRunning", { name });
  return { effects: [{ kind: "clock", id, clock: { id, name, size, ticks: [] }, held: true }] };
}

export function removeClock(context: CommandContext, command: Commands["removeClock"]): CommandResult {
  return { effects: [{ kind: "clock", id: context.id, clock: requireClock(context, command), held: false }] };
}

/** A tick made from a card belongs to it: there can be only one, and undoing the card takes it back. */
export function tickClock(context: CommandContext, command: Commands["tickClock"]): CommandResult {
  const { id: clock, name, size, ticks } = requireClock(context, command);
  if (ticks.length >= size) refuse("clockFull", { name });
  if (!command.card) return { effects: [{ kind: "tick", id: context.id, clock, used: true }] };
  const card = requireOpen(context.table, command.card, "roll");
  return card.ticks.includes(clock) ? refuse("alreadyDone") : { card: { ...card, ticks: [...card.ticks, clock] } };
}

export function untickClock(context: CommandContext, command: Commands["untickClock"]): CommandResult {
  const { id: clock, name, ticks } = requireClock(context, command);
  return { effects: [{ kind: "tick", id: ticks.at(-1) ?? refuse("clockEmpty", { name }), clock, used: false }] };
}
