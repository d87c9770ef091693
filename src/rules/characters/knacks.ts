import type { Knack } from "../model/character";

export function bonusKnacks(knacks: readonly Knack[], skills: readonly string[]): Knack[] {
  return knacks.filter((knack) => knack.shape === "bonus" && skills.includes(knack.skill));
}

/** Without the terms that its shape does not have. They stay stored, in case the shape is changed back. */
export function fittedToShape(knack: Knack): Knack {
  return knack.shape === "bonus" ? { ...knack, question: false, casting: false } : { ...knack, situation: "" };
}
