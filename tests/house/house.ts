// What the tests of house rules share.
import "./shipped";
import { optionsFrom } from "../../src/rules/engine/switches";

/** Switches on exactly these: `playing(game, { scale: { gives: "both" } })`. */
export function playing(game, rules) {
  const { house } = optionsFrom(Object.entries(rules).map(([id, settings]) => ({ id, on: true, settings })));
  game.options = { ...game.options, house };
  return game;
}

export function houseCommand(rule, act, details = {}) {
  return { type: "house", rule, act, ...details };
}
