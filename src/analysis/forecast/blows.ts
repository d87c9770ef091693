// An attack made ready to be played a great many times.
import { hitBetween } from "../../rules/rolls/harm";
import type { Attack } from "./exchanges";
import { meanOf } from "./means";
import { drawingFrom, type Luck } from "./random";

export interface Blow extends Attack {
  attack(luck: Luck): number;
  defend(luck: Luck): number;
  /** A total below these is worth a chip. */
  usualAttack: number;
  usualDefense: number;
  damageOf(attack: number, defense: number): number;
}

export function blowFrom(planned: Attack): Blow {
  const { attacking, defending, exchange } = planned;
  const lowestAttack = Math.min(...attacking.keys());
  const lowestDefense = Math.min(...defending.keys());
  const known: number[][] = [];
  return {
    ...planned,
    attack: drawingFrom(attacking),
    defend: drawingFrom(defending),
    usualAttack: meanOf(attacking),
    usualDefense: meanOf(defending),
    damageOf: (attack, defense) =>
      ((known[attack - lowestAttack] ??= [])[defense - lowestDefense] ??= hitBetween(attack, defense, exchange).damage),
  };
}
