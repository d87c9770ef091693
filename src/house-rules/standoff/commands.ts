// Calling a standoff, and what is done on its card.
import { refTo } from "../../rules/characters/character";
import { addToTrack } from "../../rules/engine/effects";
import { requireChip, requireGM, requireInPlay, requireOwned, requirePlayersChoice } from "../../rules/engine/guards";
import { newHouseCard, requireHouseCard } from "../../rules/engine/house-cards";
import { refuse } from "../../rules/engine/refusal";
import type { CardActorCommand, CardCommand } from "../../rules/model/command";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { canBeAttacked } from "../../rules/scenes/turns";
import { idsIn } from "./close-quarters";
import { coverChosen } from "./covering";
import { STANDOFF, type StandoffCommands } from "./key";
import {
  CALLED,
  ENDED,
  endingOf,
  hasTwoArmedSides,
  initialStance,
  latestStandoff,
  NO_COVER,
  type Stance,
  STANCE,
  stanceOf,
  type Standoff,
  standoffUnderWay,
} from "./state";

/** The caller comes first among the card's participants. The opposition has no chips, and calls one for nothing. */
export function call(context: CommandContext, command: StandoffCommands["call"]): CommandResult {
  const { id, table } = context;
  const caller = requirePlayersChoice(context, command.actor);
  if (!STANDOFF.isOn(table.options)) refuse("optionOff");
  if (standoffUnderWay(table)) refuse("standoffUnderWay");
  requireInPlay(caller, table);
  if (caller.kind === "hero") requireChip(caller);
  const uuids = new Set([caller.uuid, ...idsIn(command.with)]);
  const present = [...uuids].map((uuid) => table.character(uuid) ?? refuse("targetGone"));
  const out = present.find((character) => !canBeAttacked(character, table));
  if (out) refuse("isOut", { name: out.name });
  if (!hasTwoArmedSides(present.map(initialStance), table)) refuse("needsTwoSides");
  const cost = caller.kind === "hero" ? [addToTrack(caller.uuid, "chips", -1, `${id}:cost`)] : [];
  const effects = [...cost, CALLED.recordForTable(`${id}:called`, id, table.scene)];
  return { card: { ...newHouseCard(context, STANDOFF, present), effects } };
}

function requireStandoff(table: Table, command: CardCommand): Standoff {
  const card = requireHouseCard(table, STANDOFF, command.card);
  const standoff = standoffUnderWay(table);
  return standoff?.card.id === card.id ? standoff : refuse("standoffOver");
}

function requireStance(context: CommandContext, command: CardActorCommand): { standoff: Standoff; stance: Stance } {
  const { uuid } = requireOwned(context, command.actor);
  const standoff = requireStandoff(context.table, command);
  return { standoff, stance: stanceOf(standoff, uuid) ?? refuse("notInStandoff") };
}

function recordStance({ id }: CommandContext, { card }: Standoff, stance: Stance): CommandResult {
  const stored = { ...stance, who: refTo(stance.who), standoff: card.id };
  const record = STANCE.recordForTable(`${id}:stance`, stored, card.scene);
  return { card: { ...card, effects: [...card.effects, record] } };
}

export function cover(context: CommandContext, command: StandoffCommands["cover"]): CommandResult {
  const character = requirePlayersChoice(context, command.actor);
  const { standoff, stance } = requireStance(context, command);
  if (stance.posture !== "ready" || standoff.bloodshed) refuse("coverIsASetup");
  const chosen = coverChosen(standoff, character, command, context.table);
  return recordStance(context, standoff, { ...stance, ...chosen, posture: "covering" });
}

/** Someone who lowers their weapon stays in the standoff, and can still be covered. */
export function lower(context: CommandContext, command: StandoffCommands["lower"]): CommandResult {
  requirePlayersChoice(context, command.actor);
  const { standoff, stance } = requireStance(context, command);
  if (stance.posture === "lowered") refuse("alreadyDone");
  return recordStance(context, standoff, { ...stance, ...NO_COVER, posture: "lowered" });
}

/** GM only, or anyone who is covered could simply walk away. */
export function leave(context: CommandContext, command: StandoffCommands["leave"]): CommandResult {
  requireGM(context.sender);
  const { standoff, stance } = requireStance(context, command);
  return recordStance(context, standoff, { ...stance, ...NO_COVER, posture: "gone" });
}

export function end({ table, sender }: CommandContext, command: StandoffCommands["end"]): CommandResult {
  requireGM(sender);
  const card = requireHouseCard(table, STANDOFF, command.card);
  const standoff = latestStandoff(table);
  if (standoff?.card.id !== card.id || ENDED.get(card)) refuse("standoffOver");
  return { card: ENDED.with(card, endingOf(standoff, table) ?? "calledOff") };
}
