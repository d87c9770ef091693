// Calling a standoff, and what is done on its card.
import { whoIs } from "../../../character";
import { addTo } from "../../../effects";
import { refuse } from "../../../refusal";
import {
  type Request,
  requireChip,
  requireGM,
  requireInPlay,
  requireOwned,
  type Table,
  type Verdict,
} from "../../../table";
import { isInForce, isStanding } from "../../arms";
import { newHouseCard, requireHouseCard } from "../../cards";
import type { HouseCommand } from "../../points";
import { idsIn } from "./close-quarters";
import { coverChosen } from "./covering";
import {
  CALLED,
  ENDED,
  endingOf,
  hasTwoArmedSides,
  latestStandoff,
  NO_COVER,
  STANCE,
  type Stance,
  stanceOf,
  type Standoff,
  standoffUnderWay,
} from "./state";

/** The caller comes first among the card's participants. The opposition has no chips, and calls one for nothing. */
export function call(request: Request, command: HouseCommand): Verdict {
  const { id, table } = request;
  const caller = requireOwned(request, String(command.actor));
  if (!isInForce(table, command.rule)) refuse("optionOff");
  if (standoffUnderWay(table)) refuse("standoffUnderWay");
  requireInPlay(caller, table);
  if (caller.kind === "hero") requireChip(caller);
  const present = [...new Set([caller.uuid, ...idsIn(command.with)])].map(
    (uuid) => table.character(uuid) ?? refuse("targetGone"),
  );
  const absent = present.find((character) => !isStanding(character, table));
  if (absent) refuse("isOut", { name: absent.name });
  if (
    !hasTwoArmedSides(
      present.map((who) => ({ ...NO_COVER, who, posture: "ready" })),
      table,
    )
  )
    refuse("needsTwoSides");
  const cost = caller.kind === "hero" ? [addTo(caller.uuid, "chips", -1, `${id}:cost`)] : [];
  return {
    card: {
      ...newHouseCard(request, command, present),
      effects: [...cost, CALLED.noteForTable(`${id}:called`, id, table.scene)],
    },
  };
}

function requireStandoff(table: Table, command: HouseCommand): Standoff {
  const card = requireHouseCard(table, command);
  const standoff = standoffUnderWay(table);
  return standoff?.card.id === card.id ? standoff : refuse("standoffOver");
}

function requireStance(request: Request, command: HouseCommand): { standoff: Standoff; stance: Stance } {
  const { uuid } = requireOwned(request, String(command.actor));
  const standoff = requireStandoff(request.table, command);
  return { standoff, stance: stanceOf(standoff, uuid) ?? refuse("notInStandoff") };
}

function taking({ id }: Request, { card }: Standoff, stance: Stance): Verdict {
  const note = STANCE.noteForTable(
    `${id}:stance`,
    { ...stance, who: whoIs(stance.who), standoff: card.id },
    card.scene,
  );
  return { card: { ...card, effects: [...card.effects, note] } };
}

export function cover(request: Request, command: HouseCommand): Verdict {
  const { standoff, stance } = requireStance(request, command);
  if (stance.posture !== "ready" || standoff.bloodshed) refuse("coverIsASetup");
  const chosen = coverChosen(standoff, requireOwned(request, stance.who.uuid), command, request.table);
  return taking(request, standoff, { ...stance, ...chosen, posture: "covering" });
}

/** They stay in it, and stay covered. */
export function lower(request: Request, command: HouseCommand): Verdict {
  const { standoff, stance } = requireStance(request, command);
  if (stance.posture === "lowered") refuse("alreadyDone");
  return taking(request, standoff, { ...stance, ...NO_COVER, posture: "lowered" });
}

/** Only on the GM's word, or anyone could step out from under a gun. */
export function leave(request: Request, command: HouseCommand): Verdict {
  requireGM(request.sender);
  const { standoff, stance } = requireStance(request, command);
  return taking(request, standoff, { ...stance, ...NO_COVER, posture: "gone" });
}

export function end({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const card = requireHouseCard(table, command);
  const standoff = latestStandoff(table);
  if (standoff?.card.id !== card.id || ENDED.in(card)) refuse("standoffOver");
  return { card: ENDED.on(card, endingOf(standoff, table) ?? "calledOff") };
}
