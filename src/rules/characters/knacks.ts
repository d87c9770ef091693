import type { Knack } from "../model/character";

export function bonusKnacks(knacks: readonly Knack[], skills: readonly string[]): Knack[] {
  return knacks.filter((knack) => knack.shape === "bonus" && skills.includes(knack.skill));
}
