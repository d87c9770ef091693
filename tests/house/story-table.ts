// The table that the tests of the story rules share.
import { antagonist, Game, hero, mooks, playerOf, pressure } from "../rules/game";
import { playing } from "./house";

export const [kit, dez, opal] = ["Kit", "Dez", "Opal"].map((name) => playerOf(name));

export function tableWith(rules) {
  const heroes = [
    hero("Kit", { pilot: 4, shoot: 3, athletics: 2 }),
    hero("Dez", { contacts: 3, lore: 1 }),
    hero("Opal", { contacts: 2 }),
  ];
  return playing(
    new Game(...heroes, antagonist("Baron", { pilot: 2, shoot: 3 }), mooks("Gunmen", 4), pressure("Fire", 4)),
    rules,
  );
}
