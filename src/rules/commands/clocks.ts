import { requireOpen } from "../engine/cards";
import { requireGM } from "../engine/guards";
import { optionalText, requiredText, wholeNumber } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { ClockCommand, Commands } from "../model/command";
import type { Chase, Clock, ClockSpec } from "../model/scene";
import type { CommandContext, CommandResult } from "../model/table";
import { outcomeOn } from "../rolls/roll-card";
import { clockFlagsToChange, roundsToCount } from "../scenes/clock-upkeep";
import { changeClock, CLOCK_SIZES, hasRunOut } from "../scenes/clocks";

function requireClock({ table, sender }: CommandContext, command: ClockCommand): Clock {
  requireGM(sender);
  return table.clocks().find(({ id }) => id === command.clock) ?? refuse("clockGone");
}

function checkedChase({ rival, fleeing, lead }: Chase, size: number): Chase {
  if (wholeNumber(lead) < 1 || lead >= size) refuse("chaseLead", { most: size - 1 });
  return { rival: requiredText(rival), fleeing: Boolean(fleeing), lead, ticks: [] };
}

/** It has only the fields that are in use. */
export function newClock(id: string, spec: ClockSpec): Clock {
  const { secret, later, eachRound, lasting, captions = [], chase, prop, flags } = spec;
  const size = wholeNumber(spec.size);
  if (size < CLOCK_SIZES.smallest || size > CLOCK_SIZES.largest) refuse("clockSize", CLOCK_SIZES);
  if (captions.length > size) refuse("tooManyCaptions", { count: captions.length, size });
  return {
    id,
    name: requiredText(spec.name),
    size,
    ticks: [],
    ...(secret && { secret: true }),
    ...(later && { later: true }),
    ...(eachRound && { eachRound: true }),
    ...(lasting && { lasting: true }),
    ...(captions.length > 0 && { captions: captions.map((caption) => optionalText(caption)) }),
    ...(chase && { chase: checkedChase(chase, size) }),
    ...(prop && { prop }),
    ...(flags && { flags }),
  };
}

export function addClock({ id, table, sender }: CommandContext, command: Commands["addClock"]): CommandResult {
  requireGM(sender);
  const clock = newClock(id, command);
  const isRunning = table.clocks().some((other) => other.name === clock.name && !hasRunOut(other));
  if (command.once && isRunning) refuse("clockRunning", { name: clock.name });
  return { effects: [{ kind: "clock", id, clock, held: true }] };
}

export function removeClock(context: CommandContext, command: Commands["removeClock"]): CommandResult {
  return { effects: [{ kind: "clock", id: context.id, clock: requireClock(context, command), held: false }] };
}

/** A tick made from a card belongs to it: there can be only one, and undoing the card takes it back. */
export function tickClock(context: CommandContext, command: Commands["tickClock"]): CommandResult {
  const clock = requireClock(context, command);
  const { id, name, chase } = clock;
  if (chase && hasRunOut(clock)) refuse("chaseOver", { name });
  if (hasRunOut(clock)) refuse("clockFull", { name });
  if (!command.card)
    return {
      effects: [{ kind: "tick", id: context.id, clock: id, ...(command.rival && { rival: true }), used: true }],
    };
  const card = requireOpen(context.table, command.card, "roll");
  const { ticks, chases = [] } = card;
  if ([...ticks, ...chases].includes(id)) refuse("alreadyDone");
  if (chase && !outcomeOn(card)) refuse("noOutcome");
  return { card: chase ? { ...card, chases: [...chases, id] } : { ...card, ticks: [...ticks, id] } };
}

export function untickClock(context: CommandContext, command: Commands["untickClock"]): CommandResult {
  const { id: clock, name, ticks, chase } = requireClock(context, command);
  const rival = command.rival && chase;
  const id = (rival ? chase.ticks : ticks).at(-1) ?? refuse("clockEmpty", { name });
  return { effects: [{ kind: "tick", id, clock, ...(rival && { rival: true }), used: false }] };
}

/** Showing a clock also wakes one that waits for its fight. */
export function hideClock(context: CommandContext, command: Commands["hideClock"]): CommandResult {
  const clock = requireClock(context, command);
  return {
    effects: [changeClock(context.id, clock, command.secret ? { secret: true } : { secret: false, dormant: false })],
  };
}

export function countRounds({ table, sender }: CommandContext): CommandResult {
  requireGM(sender);
  return { effects: roundsToCount(table) };
}

export function flagFullClocks({ table, sender }: CommandContext): CommandResult {
  requireGM(sender);
  return { effects: clockFlagsToChange(table) };
}
