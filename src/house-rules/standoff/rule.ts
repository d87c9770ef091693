// Everyone covers a target, and once the shooting starts, whoever is covered defends at +0.
import { refTo } from "../../rules/characters/character";
import { skillLike } from "../../rules/characters/skills";
import { requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { refuse } from "../../rules/engine/refusal";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Command, RollCommand } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import type { CommandContext, Table } from "../../rules/model/table";
import { poolAimedAt } from "../../rules/rolls/opposing";
import { succeeded } from "../../rules/rolls/roll-card";
import { CONCEDING } from "../conceding/rule";
import { EXPLOSIVES } from "../explosives/blast";
import { PRIMARY_WEAPON } from "../primary-weapon/key";
import { isTooCloseToShoot, markZones } from "./close-quarters";
import { call, cover, end, leave, lower } from "./commands";
import { coverChosen, isCaughtCovered } from "./covering";
import { STANDOFF } from "./key";
import {
  type Bloodshed,
  BLOODSHED,
  bloodshedFrom,
  ENDED,
  endingOf,
  latestStandoff,
  STANCE,
  stanceOf,
  standoffUnderWay,
} from "./state";

/** On the answer to the first physical attack. */
export const FIRST_BLOW = new RuleStateKey<Bloodshed & { standoff: string }>("firstBlow");
/** On the answer of someone who defends at +0. */
export const COVERED = new RuleStateKey<boolean>("covered");

function requireRoomToShoot(context: CommandContext, command: RollCommand): void {
  const { table } = context;
  const { skill, choices, targets = [] } = command;
  const shooter = requireOwned(context, command.actor);
  const isThrown =
    (choices?.explosive && EXPLOSIVES.isOn(table.options)) ||
    (choices?.throwWeapon && PRIMARY_WEAPON.isOn(table.options));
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
  const conceding = CONCEDING.detailsOf(command, "concede");
  if (conceding) return conceding.actor;
  // Laying down one's arms after firing first would end the bloodshed before anyone could fire back.
  if (command.type === "house" && ["lower", "putDown"].includes(command.act)) return String(command.actor);
  const card = table.card(CONCEDING.detailsOf(command, "confirm")?.card ?? "");
  return card?.type === "concession" ? card.who.uuid : undefined;
}

function effects(card: RollCard): Effect[] {
  const { id, scene } = card;
  const stance = STANCE.get(card.roll);
  const bloodshed = card.answers.map((response) => FIRST_BLOW.get(response)).find(Boolean);
  return [
    ...(stance && succeeded(card) ? [STANCE.recordForTable(`${id}:stance`, stance, scene)] : []),
    ...(bloodshed ? [BLOODSHED.recordForTable(`${id}:bloodshed`, { ...bloodshed, attack: id }, scene)] : []),
  ];
}

export const standoff: RuleDefinition = {
  id: STANDOFF.id,
  theme: "arms",
  rule: {
    modifiers(modifiers, { table, roller, action, response, choices }) {
      if (response) return COVERED.get(response) ? { ...modifiers, rating: 0 } : modifiers;
      if (action !== "setup" || !choices.cover) return modifiers;
      const joined = standoffUnderWay(table) ?? refuse("standoffOver");
      return STANCE.with(modifiers, {
        ...coverChosen(joined, roller, choices, table),
        who: refTo(roller),
        posture: "covering",
        standoff: joined.card.id,
      });
    },

    response(response, attack) {
      const { table, attacker, target, pool } = attack;
      const current = pool === "grit" ? standoffUnderWay(table) : undefined;
      if (!current) return response;
      if (current.bloodshed) return isCaughtCovered(current, attack) ? COVERED.with(response, true) : response;
      const touchesIt = [attacker, target].some(({ uuid }) => stanceOf(current, uuid));
      return touchesIt
        ? FIRST_BLOW.with(response, { ...bloodshedFrom(refTo(attacker), current, table), standoff: current.card.id })
        : response;
    },

    effects,

    check(context, command) {
      if (command.type === "roll" && command.action === "attack") requireRoomToShoot(context, command);
      const quitter = whoConcedes(command, context.table);
      if (quitter && mayNotConcede(quitter, context.table)) refuse("starterMayNotConcede");
    },

    // Picking a weapon up again must not revive a standoff. The end of a bloodshed round stays derived, so that an undo can.
    automaticCommands(table) {
      const latest = latestStandoff(table);
      const hasFizzled = latest && !latest.bloodshed && !ENDED.get(latest.card) && endingOf(latest, table);
      return hasFizzled ? [{ rule: "standoff", act: "end", card: latest.card.id }] : [];
    },

    commands: { call, cover, lower, leave, end, markZones },
  },
};
