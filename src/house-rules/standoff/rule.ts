// Everyone covers a target, and once the shooting starts, whoever is covered defends at +0.
import { refTo } from "../../rules/characters/character";
import { skillLike } from "../../rules/characters/skills";
import { requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { refuse } from "../../rules/engine/refusal";
import type { HandlersFor } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Command, RollCommand } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import type { CommandContext, Table } from "../../rules/model/table";
import { poolAimedAt } from "../../rules/rolls/opposing";
import { succeeded } from "../../rules/rolls/roll-card";
import { CONCEDING } from "../conceding/rule";
import { EXPLOSIVE_CHOICE, EXPLOSIVES } from "../explosives/key";
import { PRIMARY_WEAPON } from "../primary-weapon/key";
import { THROW_CHOICE } from "../primary-weapon/throwing";
import { isTooCloseToShoot, markZones } from "./close-quarters";
import { call, cover, end, leave, lower } from "./commands";
import { coverChosen, isCaughtCovered } from "./covering";
import { STANDOFF, type StandoffCommands } from "./key";
import {
  BLOODSHED,
  bloodshedFrom,
  ENDED,
  endingOf,
  isAThreat,
  latestStandoff,
  STANCE,
  stanceOf,
  standoffUnderWay,
  type Bloodshed,
} from "./state";

/** On the response to the first physical attack. */
export const FIRST_BLOW = new RuleStateKey<Bloodshed & { standoff: string }>("firstBlow");
/** On the response of someone who defends at +0. */
export const COVERED = new RuleStateKey<boolean>("covered");

function requireRoomToShoot(context: CommandContext, command: RollCommand): void {
  const { table } = context;
  const { skill, choices, targets = [] } = command;
  const shooter = requireOwned(context, command.actor);
  const isThrown =
    (choices?.[EXPLOSIVE_CHOICE] && EXPLOSIVES.isOn(table.options)) ||
    (choices?.[THROW_CHOICE] && PRIMARY_WEAPON.isOn(table.options));
  if (skill !== skillLike(shooter.skillList, "shoot") || isThrown || poolAimedAt(shooter, command) !== "grit") return;
  const standoff = standoffUnderWay(table);
  if (standoff && stanceOf(standoff, shooter.uuid)) return;
  const aimedAt = [...targets].flatMap((uuid) => table.character(uuid) ?? []);
  if (aimedAt.some((target) => isTooCloseToShoot(shooter, target, table)))
    refuse("closeQuarters", { name: shooter.name });
}

/**
 * Whoever started the bloodshed cannot concede during it. In a fight the ban lasts to the end of the round with the
 * last bloodshed turn, because defenses may still be waiting.
 */
function mayNotConcede(uuid: string, table: Table): boolean {
  const latest = latestStandoff(table);
  if (latest?.bloodshed?.starter.uuid !== uuid) return false;
  const ending = endingOf(latest, table);
  if (!ending) return true;
  return (
    ending === "bloodshed" && latest.bloodshed.goes.some(({ fight, round }) => table.fight(fight)?.round === round)
  );
}

/** Lowering or putting down a weapon counts too, because it would end the bloodshed before anyone could fire back. */
function whoConcedes(command: Command, table: Table): string | undefined {
  const surrender =
    CONCEDING.detailsOf(command, "concede") ??
    STANDOFF.detailsOf(command, "lower") ??
    PRIMARY_WEAPON.detailsOf(command, "putDown");
  if (surrender) return surrender.actor;
  const confirmation = CONCEDING.detailsOf(command, "confirm");
  const card = confirmation && table.card(confirmation.card);
  return card?.type === "concession" ? card.who.uuid : undefined;
}

function effectsOfRoll(card: RollCard): Effect[] {
  const { id, scene } = card;
  const stance = STANCE.get(card.roll);
  const bloodshed = card.answers.map((response) => FIRST_BLOW.get(response)).find(Boolean);
  const effects: Effect[] = [];
  if (stance && succeeded(card)) effects.push(STANCE.recordForTable(`${id}:stance`, stance, scene));
  if (bloodshed) effects.push(BLOODSHED.recordForTable(`${id}:bloodshed`, { ...bloodshed, attack: id }, scene));
  return effects;
}

export const standoff: RuleDefinition = {
  id: STANDOFF.id,
  theme: "arms",
  rule: {
    waiting(items, table) {
      const standoff = standoffUnderWay(table);
      if (!standoff || standoff.bloodshed) return items;
      const undecided = standoff.stances.filter((stance) => stance.posture === "ready" && isAThreat(stance, table));
      return [...undecided.map(({ who }) => ({ kind: "cover", card: standoff.card.id, who })), ...items];
    },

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
      const involvesStandoff = [attacker, target].some(({ uuid }) => stanceOf(current, uuid));
      if (!involvesStandoff) return response;
      return FIRST_BLOW.with(response, {
        ...bloodshedFrom(refTo(attacker), current, table),
        standoff: current.card.id,
      });
    },

    effects: effectsOfRoll,

    check(context, command) {
      if (command.type === "roll" && command.action === "attack") requireRoomToShoot(context, command);
      const quitter = whoConcedes(command, context.table);
      if (quitter && mayNotConcede(quitter, context.table)) refuse("starterMayNotConcede");
    },

    // Stores the ending when a side is left unarmed, so that picking a weapon up again cannot revive the standoff.
    // The end of a bloodshed round is not stored, so that undoing a roll can reopen it.
    automaticCommands(table) {
      const latest = latestStandoff(table);
      if (!latest || latest.bloodshed || ENDED.get(latest.card)) return [];
      return endingOf(latest, table) ? [STANDOFF.command("end", { card: latest.card.id })] : [];
    },

    commands: { call, cover, lower, leave, end, markZones } satisfies HandlersFor<StandoffCommands>,
  },
};
