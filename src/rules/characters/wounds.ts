import type { Character } from "../model/character";
import type { WoundEffect } from "../model/effect";

export function applyWound(character: Character, { wound, held }: WoundEffect): Character {
  if (character.wounds.some(({ id }) => id === wound.id) === held) return character;
  const others = character.wounds.filter(({ id }) => id !== wound.id);
  return { ...character, wounds: held ? [...others, wound] : others };
}
