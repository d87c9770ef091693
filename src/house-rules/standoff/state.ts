// A standoff is its card and the table's notes about it, so that undoing a roll takes back what that roll did to it.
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
  /** What an explosive covers in their place. Its id is empty where there are no zones, and then it covers everyone. */
  zone: Zone | null;
}

/** Someone who is `ready` was there at the call, and has yet to pick their first target, which is free. */
export interface Stance extends Cover {
  who: CharacterRef;
  posture: "ready" | "covering" | "lowered" | "gone";
}

/** When someone's one turn of the bloodshed round falls. Outside a fight it is their next roll after `action`. */
interface Go {
  uuid: string;
  action: number;
  fight: string;
  round: number;
}

export interface Bloodshed {
  starter: CharacterRef;
  goes: Go[];
}

export interface Standoff {
  card: HouseCard;
  stances: Stance[];
  /** With the id of the attack that began it. */
  bloodshed?: Bloodshed & { attack: string };
}

export type Ending = "calledOff" | "bloodshed" | "oneSide";

/** The id of its card. */
export const CALLED = new RuleStateKey<string>("standoff");
export const STANCE = new RuleStateKey<Stance & { standoff: string }>("stance");
export const BLOODSHED = new RuleStateKey<Bloodshed & { standoff: string; attack: string }>("bloodshed");
/** On its card. */
export const ENDED = new RuleStateKey<Ending>("ended");

export const NO_COVER: Cover = { targets: [], zone: null };

/** The latest of this scene, whether or not it is over. */
export function latestStandoff(table: Table): Standoff | undefined {
  const notes = table.records();
  const { scene } = table;
  const card = table.card(CALLED.latest(notes, scene) ?? "");
  if (card?.type !== "house" || !isOpen(card, table)) return undefined;
  const isOurs = ({ value }: { value: { standoff: string } }): boolean => value.standoff === card.id;
  const history: Stance[] = [
    ...card.participants.map((who) => ({ ...NO_COVER, who, posture: "ready" as const })),
    ...STANCE.records(notes, scene)
      .filter(isOurs)
      .map(({ value }) => value),
  ];
  const stances = [...new Map(history.map((stance) => [stance.who.uuid, stance])).values()].filter(
    ({ posture }) => posture !== "gone",
  );
  return { card, stances, bloodshed: BLOODSHED.records(notes, scene).find(isOurs)?.value };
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

/** It is a full round from the first blow: whoever has already acted in this one has their turn in the next. */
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

function isToCome({ uuid, action, fight: id, round }: Go, table: Table): boolean {
  const character = table.character(uuid);
  const fight = id ? table.fight(id) : table.fightOf(uuid);
  if (!character || (!id && table.latestAction(uuid) > action)) return false;
  if (!fight) return !id;
  return fight.round < round || (fight.round === round && turnsLeft(fight, character, table) > 0);
}

/** The armed who have yet to take their turn of the bloodshed round. */
export function yetToFire({ stances, bloodshed }: Standoff, table: Table): Stance[] {
  return stances.filter(
    (stance) =>
      isAThreat(stance, table) && bloodshed?.goes.some((go) => go.uuid === stance.who.uuid && isToCome(go, table)),
  );
}

export function endingOf(standoff: Standoff, table: Table): Ending | undefined {
  const ending = ENDED.get(standoff.card) ?? (hasTwoArmedSides(standoff.stances, table) ? undefined : "oneSide");
  return ending ?? (standoff.bloodshed && yetToFire(standoff, table).length === 0 ? "bloodshed" : undefined);
}

export function standoffUnderWay(table: Table): Standoff | undefined {
  const standoff = STANDOFF.isOn(table.options) ? latestStandoff(table) : undefined;
  return standoff && !endingOf(standoff, table) ? standoff : undefined;
}
