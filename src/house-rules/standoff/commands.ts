// Calling a standoff, and what is done on its card.
import { refTo } from "../../rules/characters/character";
import { addToTrack } from "../../rules/engine/effects";
import { requireChip, requireGM, requireInPlay, requireOwned } from "../../rules/engine/guards";
import { newHouseCard, requireHouseCard } from "../../rules/engine/house-cards";
import { refuse } from "../../rules/engine/refusal";
import type { HouseCommand } from "../../rules/model/command";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { canBeAttacked } from "../../rules/scenes/turns";
import { idsIn } from "./close-quarters";
import { coverChosen } from "./covering";
import { STANDOFF } from "./key";
import {
  CALLED,
  ENDED,
  endingOf,
  hasTwoArmedSides,
  latestStandoff,
  NO_COVER,
  type Stance,
  STANCE,
  stanceOf,
  type Standoff,
  standoffUnderWay,
} from "./state";

/** The caller comes first among the card's participants. The opposition has no chips, and calls one for nothing. */
export function call(context: CommandContext, command: HouseCommand): CommandResult {
  const { id, table } = context;
  const caller = requireOwned(context, String(command.actor));
  if (!STANDOFF.isOn(table.options)) refuse("optionOff");
  if (standoffUnderWay(table)) refuse("standoffUnderWay");
  requireInPlay(caller, table);
  if (caller.kind === "hero") requireChip(caller);
  const present = [...new Set([caller.uuid, ...idsIn(command.with)])].map(
    (uuid) => table.character(uuid) ?? refuse("targetGone"),
  );
  const absent = present.find((character) => !canBeAttacked(character, table));
  if (absent) refuse("isOut", { name: absent.name });
  if (
    !hasTwoArmedSides(
      present.map((who) => ({ ...NO_COVER, who, posture: "ready" })),
      table,
    )
  )
    refuse("needsTwoSides");
  const cost = caller.kind === "hero" ? [addToTrack(caller.uuid, "chips", -1, `${id}:cost`)] : [];
  return {
    card: {
      ...newHouseCard(context, command, present),
      effects: [...cost, CALLED.recordForTable(`${id}:called`, id, table.scene)],
    },
  };
}

function requireStandoff(table: Table, command: HouseCommand): Standoff {
  const card = requireHouseCard(table, command);
  const standoff = standoffUnderWay(table);
  return standoff?.card.id === card.id ? standoff : refuse("standoffOver");
}

function requireStance(context: CommandContext, command: HouseCommand): { standoff: Standoff; stance: Stance } {
  const { uuid } = requireOwned(context, String(command.actor));
  const standoff = requireStandoff(context.table, command);
  return { standoff, stance: stanceOf(standoff, uuid) ?? refuse("notInStandoff") };
}

function taking({ id }: CommandContext, { card }: Standoff, stance: Stance): CommandResult {
  const note = STANCE.recordForTable(
    `${id}:stance`,
    { ...stance, who: refTo(stance.who), standoff: card.id },
    card.scene,
  );
  return { card: { ...card, effects: [...card.effects, note] } };
}

export function cover(context: CommandContext, command: HouseCommand): CommandResult {
  const { standoff, stance } = requireStance(context, command);
  if (stance.posture !== "ready" || standoff.bloodshed) refuse("coverIsASetup");
  const chosen = coverChosen(standoff, requireOwned(context, stance.who.uuid), command, context.table);
  return taking(context, standoff, { ...stance, ...chosen, posture: "covering" });
}

/** They stay in it, and stay covered. */
export function lower(context: CommandContext, command: HouseCommand): CommandResult {
  const { standoff, stance } = requireStance(context, command);
  if (stance.posture === "lowered") refuse("alreadyDone");
  return taking(context, standoff, { ...stance, ...NO_COVER, posture: "lowered" });
}

/** Only on the GM's word, or anyone could step out from under a gun. */
export function leave(context: CommandContext, command: HouseCommand): CommandResult {
  requireGM(context.sender);
  const { standoff, stance } = requireStance(context, command);
  return taking(context, standoff, { ...stance, ...NO_COVER, posture: "gone" });
}

export function end({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const card = requireHouseCard(table, command);
  const standoff = latestStandoff(table);
  if (standoff?.card.id !== card.id || ENDED.get(card)) refuse("standoffOver");
  return { card: ENDED.with(card, endingOf(standoff, table) ?? "calledOff") };
}
