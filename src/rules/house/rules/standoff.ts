// Everyone covers a target, and once the shooting starts, whoever is covered defends at +0.
import { type RollCard, succeeded } from "../../cards/roll";
import { whoIs } from "../../character";
import { poolAimedAt } from "../../commands/opposing";
import type { RollCommand } from "../../commands/roll";
import type { Command } from "../../decide";
import type { Effect } from "../../effects";
import { refuse } from "../../refusal";
import { skillLike } from "../../skills";
import { type Request, requireOwned, type Table } from "../../table";
import { isInForce } from "../arms";
import type { RuleMaker } from "../points";
import { Slot } from "../slots";
import { isTooCloseToShoot, markZones } from "./standoff/close-quarters";
import { call, cover, end, leave, lower } from "./standoff/commands";
import { coverChosen, isCaughtCovered } from "./standoff/covering";
import {
  BLOODSHED,
  type Bloodshed,
  bloodshedFrom,
  ENDED,
  endingOf,
  latestStandoff,
  STANCE,
  stanceOf,
  standoffUnderWay,
} from "./standoff/state";

/** On the answer to the first physical attack. */
export const FIRST_BLOW = new Slot<Bloodshed & { standoff: string }>("firstBlow");
/** On the answer of someone who defends at +0. */
export const COVERED = new Slot<boolean>("covered");

function requireRoomToShoot(request: Request, command: RollCommand): void {
  const { table } = request;
  const { skill, choices, targets = [] } = command;
  const shooter = requireOwned(request, command.actor);
  const isThrown =
    (choices?.explosive && isInForce(table, "explosives")) ||
    (choices?.throwWeapon && isInForce(table, "primaryWeapon"));
  if (skill !== skillLike(shooter.skillList, "shoot") || isThrown || poolAimedAt(shooter, command) !== "grit") return;
  const standoff = standoffUnderWay(table);
  if (standoff && stanceOf(standoff, shooter.uuid)) return;
  const aimedAt = [...targets].flatMap((uuid) => table.character(uuid) ?? []);
  if (aimedAt.some((target) => isTooCloseToShoot(shooter, target, table)))
    refuse("closeQuarters", { name: shooter.name });
}

/** In a fight it lasts to the end of the round that holds the last turn of it, since defenses may still be owed. */
function mayNotConcede(uuid: string, table: Table): boolean {
  const latest = latestStandoff(table);
  if (latest?.bloodshed?.starter.uuid !== uuid) return false;
  const ending = endingOf(latest, table);
  return (
    !ending ||
    (ending === "bloodshed" && latest.bloodshed.goes.some(({ fight, round }) => table.fight(fight)?.round === round))
  );
}

function whoConcedes(command: Command, table: Table): string | undefined {
  if (command.type === "concede") return command.actor;
  // Laying down one's arms after firing first would end the bloodshed before anyone could fire back.
  if (command.type === "house" && ["lower", "putDown"].includes(command.act)) return String(command.actor);
  const card = command.type === "confirmConcession" ? table.card(command.card) : undefined;
  return card?.type === "concession" ? card.who.uuid : undefined;
}

function effects(card: RollCard): Effect[] {
  const { id, scene } = card;
  const stance = STANCE.in(card.roll);
  const bloodshed = card.answers.map((answer) => FIRST_BLOW.in(answer)).find(Boolean);
  return [
    ...(stance && succeeded(card) ? [STANCE.noteForTable(`${id}:stance`, stance, scene)] : []),
    ...(bloodshed ? [BLOODSHED.noteForTable(`${id}:bloodshed`, { ...bloodshed, attack: id }, scene)] : []),
  ];
}

export const standoff: RuleMaker = () => ({
  footing(footing, { table, roller, action, answer, choices }) {
    if (answer) return COVERED.in(answer) ? { ...footing, rating: 0 } : footing;
    if (action !== "setup" || !choices.cover) return footing;
    const joined = standoffUnderWay(table) ?? refuse("standoffOver");
    return STANCE.on(footing, {
      ...coverChosen(joined, roller, choices, table),
      who: whoIs(roller),
      posture: "covering",
      standoff: joined.card.id,
    });
  },

  aim(answer, aiming) {
    const { table, attacker, target, pool } = aiming;
    const current = pool === "grit" ? standoffUnderWay(table) : undefined;
    if (!current) return answer;
    if (current.bloodshed) return isCaughtCovered(current, aiming) ? COVERED.on(answer, true) : answer;
    const touchesIt = [attacker, target].some(({ uuid }) => stanceOf(current, uuid));
    return touchesIt
      ? FIRST_BLOW.on(answer, { ...bloodshedFrom(whoIs(attacker), current, table), standoff: current.card.id })
      : answer;
  },

  effects,

  check(request, command) {
    if (command.type === "roll" && command.action === "attack") requireRoomToShoot(request, command);
    const quitter = whoConcedes(command, request.table);
    if (quitter && mayNotConcede(quitter, request.table)) refuse("starterMayNotConcede");
  },

  // Picking a weapon up again must not revive a standoff. The end of a bloodshed round stays derived, so that an undo can.
  due(table) {
    const latest = latestStandoff(table);
    const hasFizzled = latest && !latest.bloodshed && !ENDED.in(latest.card) && endingOf(latest, table);
    return hasFizzled ? [{ rule: "standoff", act: "end", card: latest.card.id }] : [];
  },

  commands: { call, cover, lower, leave, end, markZones },
});
