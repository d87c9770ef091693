// What the tests of house rules share.
import { learnRule } from "../../src/rules/engine/hooks";
import { CATALOG, choicesFrom } from "../../src/rules/engine/switches";

for (const rules of Object.values(import.meta.glob("../../src/rules/house/rules/*.ts", { eager: true }))) {
  for (const { id } of CATALOG) if (id in rules) learnRule(id, rules[id]);
}

/** Switches on exactly these: `playing(game, { scale: { gives: "both" } })`. */
export function playing(game, rules) {
  const house = choicesFrom(Object.entries(rules).map(([id, settings]) => ({ id, on: true, settings })));
  game.options = { ...game.options, house };
  return game;
}

export function houseCommand(rule, act, details = {}) {
  return { type: "house", rule, act, ...details };
}
