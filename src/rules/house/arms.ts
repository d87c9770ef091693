// What the rules about guns and bombs need to know of each other.
import type { Answer } from "../cards/roll";
import type { Character } from "../character";
import { NAME_LIMIT } from "../refusal";
import type { Table } from "../table";
import { turnsAllowed } from "../turns";
import { reachOf } from "../zones";
import type { Aiming } from "./points";
import { Slot, textOf } from "./slots";

export interface Weapon {
  name: string;
  pair: boolean;
}

/** What a hero has in hand for the rest of the scene, where that has changed. */
export type Hand = "primary" | "empty" | Weapon;

export const HAND = new Slot<Hand>("hand");
/** On an attack, the name of the weapon that was thrown. */
export const THROWN = new Slot<string>("thrown");
/** On an attack with an explosive and on each answer to it, how many share the total. */
export const BLAST = new Slot<number>("blast");
/** On an answer to an explosive that someone else has caught. */
export const SPARED = new Slot<boolean>("spared");

export function isInForce({ options }: Table, rule: string): boolean {
  return options.house.some(({ id }) => id === rule);
}

export function primaryOf(hero: Character): Weapon | null {
  const name = textOf(hero, "primaryWeapon").trim().slice(0, NAME_LIMIT);
  return name && hero.kind === "hero" ? { name, pair: Boolean(hero.house.matchedPair) } : null;
}

export function handOf({ notes }: Character, scene: number): Hand {
  return HAND.latest(notes, scene) ?? "primary";
}

export function weaponInHand(hero: Character, scene: number): Weapon | null {
  const hand = handOf(hero, scene);
  if (hand === "primary") return primaryOf(hero);
  return hand === "empty" ? null : hand;
}

/** Everyone but a mook is taken to have a weapon, until they put it down or throw it. */
export function isArmed(character: Character, table: Table): boolean {
  if (character.kind === "mook") return character.armed;
  return character.kind !== "hero" || !isInForce(table, "primaryWeapon") || handOf(character, table.scene) !== "empty";
}

/** They can be attacked. */
export function isStanding(character: Character, table: Table): boolean {
  return character.pressure === null && turnsAllowed({ ...character, benched: false }, table) > 0;
}

/** Empty for someone who stands in none. */
export function zoneUnder(uuid: string, table: Table): string {
  return table.positions(uuid, uuid)?.from ?? "";
}

/** A throw carries as far as a gun, whatever skill it is made with. */
export function withThrowingReach(answer: Answer, { table, attacker, target }: Aiming): Answer {
  return answer.reach === "within"
    ? answer
    : { ...answer, reach: reachOf(table.positions(attacker.uuid, target.uuid), "shoot", "grit") };
}
