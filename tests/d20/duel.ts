// One character against one creature.
import { character, creature, D20Table, item } from "./table";

export const AT_FOE = { targets: ["Foe"] };

/** The hero has each of these abilities, by its name, and attacks at +1. */
export function duel(abilities, foe = {}) {
  const items = Object.entries(abilities).map(([name, fields]) => item("ability", name, { abilities: [fields] }));
  return new D20Table(character("Hero", { training: { blades: 1 }, items }), creature("Foe", foe));
}

export const using = (name, details = {}) => ({ actor: "Hero", ability: `${name}:0`, ...AT_FOE, ...details });
