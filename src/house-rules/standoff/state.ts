// A standoff is worked out from its card and the table's records, so that undoing a roll also undoes its part in it.
import { isOpen } from "../../rules/engine/cards";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { HouseCard } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { Zone } from "../../rules/model/scene";
import type { Table } from "../../rules/model/table";
import { canBeAttacked, isOutOfTurns, sideOf, turnsLeft } from "../../rules/scenes/turns";
import { isArmed } from "../primary-weapon/hand";
import { STANDOFF } from "./key";

export interface Cover {
  targets: CharacterRef[];
  /** The zone that an explosive covers instead. Its id is empty where there are no zones, and then it covers everyone. */
  zone: Zone | null;
}

/** Someone who is `ready` was there at the call, and has yet to pick their first target, which is free. */
export interface Stance extends Cover {
  who: CharacterRef;
  posture: "ready" | "covering" | "lowered" | "gone";
}

/** When a character's turn in the bloodshed round comes. Their next roll after `action` uses it, however early. */
interface BloodshedTurn {
  uuid: string;
  action: number;
  fight: string;
  round: number;
}

export interface Bloodshed {
  starter: CharacterRef;
  goes: BloodshedTurn[];
}

export interface Standoff {
  card: HouseCard;
  stances: Stance[];
  /** With the id of the attack that began it. */
  bloodshed?: Bloodshed & { attack: string };
}

export type Ending = "calledOff" | "bloodshed" | "oneSide";

/** For the table: the id of the standoff's card. */
export const CALLED = new RuleStateKey<string>("standoff");
export const STANCE = new RuleStateKey<Stance & { standoff: string }>("stance");
export const BLOODSHED = new RuleStateKey<Bloodshed & { standoff: string; attack: string }>("bloodshed");
/** On the standoff's card. */
export const ENDED = new RuleStateKey<Ending>("ended");

export const NO_COVER: Cover = { targets: [], zone: null };

export function initialStance(who: CharacterRef): Stance {
  return { ...NO_COVER, who, posture: "ready" };
}

/** The latest of this scene, whether or not it is over. */
export function latestStandoff(table: Table): Standoff | undefined {
  const records = table.records();
  const { scene } = table;
  const card = table.card(CALLED.latest(records, scene) ?? "");
  if (card?.type !== "house" || !isOpen(card, table)) return undefined;

  const latestStances = new Map(card.participants.map((who) => [who.uuid, initialStance(who)]));
  for (const { value: stance } of STANCE.records(records, scene)) {
    if (stance.standoff === card.id) latestStances.set(stance.who.uuid, stance);
  }
  const stances = [...latestStances.values()].filter(({ posture }) => posture !== "gone");
  const bloodshed = BLOODSHED.records(records, scene).find(({ value }) => value.standoff === card.id)?.value;
  return { card, stances, bloodshed };
}

export function stanceOf({ stances }: Standoff, uuid: string): Stance | undefined {
  return stances.find(({ who }) => who.uuid === uuid);
}

export function isAThreat({ who, posture, zone }: Stance, table: Table): boolean {
  const character = table.character(who.uuid);
  return (
    character !== undefined &&
    posture !== "lowered" &&
    canBeAttacked(character, table) &&
    (zone !== null || isArmed(character, table))
  );
}

export function hasTwoArmedSides(stances: readonly Stance[], table: Table): boolean {
  return new Set(stances.filter((stance) => isAThreat(stance, table)).map(({ who }) => sideOf(who))).size > 1;
}

/** The bloodshed lasts a full round from the first blow: whoever has already acted in this one has their turn in the next. */
export function bloodshedFrom(starter: CharacterRef, { stances }: Standoff, table: Table): Bloodshed {
  const goes = stances.map(({ who: { uuid } }) => {
    const character = table.character(uuid);
    const fight = table.fightOf(uuid);
    const hasActed = character && uuid !== starter.uuid && isOutOfTurns(character, table);
    return {
      uuid,
      action: table.latestAction(uuid),
      fight: fight?.id ?? "",
      round: (fight?.round ?? 1) + (hasActed ? 1 : 0),
    };
  });
  return { starter, goes };
}

function isStillToCome(turn: BloodshedTurn, table: Table): boolean {
  const character = table.character(turn.uuid);
  if (!character || table.latestAction(turn.uuid) > turn.action) return false;
  const beganOutsideFight = turn.fight === "";
  const fight = beganOutsideFight ? table.fightOf(turn.uuid) : table.fight(turn.fight);
  if (!fight) return beganOutsideFight;
  return fight.round < turn.round || (fight.round === turn.round && turnsLeft(fight, character, table) > 0);
}

/** The armed who have yet to take their turn of the bloodshed round. */
export function yetToFire({ stances, bloodshed }: Standoff, table: Table): Stance[] {
  const turnsToCome = bloodshed?.goes.filter((turn) => isStillToCome(turn, table)) ?? [];
  return stances.filter(
    (stance) => isAThreat(stance, table) && turnsToCome.some(({ uuid }) => uuid === stance.who.uuid),
  );
}

export function endingOf(standoff: Standoff, table: Table): Ending | undefined {
  const stored = ENDED.get(standoff.card);
  if (stored) return stored;
  if (!hasTwoArmedSides(standoff.stances, table)) return "oneSide";
  return standoff.bloodshed && yetToFire(standoff, table).length === 0 ? "bloodshed" : undefined;
}

export function standoffUnderWay(table: Table): Standoff | undefined {
  const standoff = STANDOFF.isOn(table.options) ? latestStandoff(table) : undefined;
  return standoff && !endingOf(standoff, table) ? standoff : undefined;
}
