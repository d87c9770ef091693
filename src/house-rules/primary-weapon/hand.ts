// What a character has in hand.
import { textOf } from "../../rules/characters/traits";
import { NAME_LIMIT } from "../../rules/engine/input";
import { RuleStateKey } from "../../rules/engine/rule-state";
import { cutTo } from "../../rules/engine/text";
import type { Character } from "../../rules/model/character";
import type { Table } from "../../rules/model/table";
import { PRIMARY_WEAPON } from "./key";

export interface Weapon {
  name: string;
  pair: boolean;
}

/** What a hero has in hand for the rest of the scene, where that has changed. */
export type Hand = "primary" | "empty" | Weapon;

export const HAND = new RuleStateKey<Hand>("hand");

export function primaryOf(hero: Character): Weapon | null {
  const name = cutTo(textOf(hero, "primaryWeapon").trim(), NAME_LIMIT);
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
  return character.kind !== "hero" || !PRIMARY_WEAPON.isOn(table.options) || handOf(character, table.scene) !== "empty";
}
