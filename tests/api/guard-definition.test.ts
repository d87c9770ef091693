// The slips that a module's author makes. Each must be named, and must leave the world as it would be without the rule.
import { expect, test } from "vitest";
import { guardDefinition } from "../../src/api/guard-definition";
import { addToTrack } from "../../src/rules/engine/effects";
import { newHouseCard } from "../../src/rules/engine/house-cards";
import { refuse } from "../../src/rules/engine/refusal";
import { addRuleDefinition } from "../../src/rules/engine/registry";
import { playing } from "../house/house";
import { antagonist, Game, GM, hero } from "../rules/game";

const KEY = { id: "slip" };
const GO = { type: "house", rule: "slip", act: "go" };

function tableWith(rule) {
  const faults = new Set();
  const onFault = ({ member, error }) => faults.add(`${member}: ${error.message}`);
  addRuleDefinition(guardDefinition({ ...KEY, rule }, onFault));
  const game = playing(new Game(hero("Kit", { shoot: 2 }), antagonist("Voss", {})), { slip: {} });
  return { game, faults: () => [...faults] };
}

const withBonus = (bonus) => (modifiers) => ({
  ...modifiers,
  bonuses: [...modifiers.bonuses, { source: "house", id: "House.slip.name", name: "", value: 1, ...bonus }],
});

test.each([
  [{ modifiers: withBonus({ value: "1" }) }, /^rule.modifiers: result.bonuses.0.value: .*expected number.*string/],
  [{ modifiers: withBonus({ source: "mine" }) }, /result.bonuses.0.source: .*"house"/],
  [{ modifiers: async (modifiers) => modifiers }, /must not be async/],
  [{ modifiers: (_modifiers, { roller }) => roller.system.grit }, /^rule.modifiers: Cannot read/],
  [{ modifiers() {} }, /^rule.modifiers: result: .*undefined/],
  [{ hit: (hit) => ({ ...hit, damage: hit.damage + "1" }) }, /^rule.hit: result.damage: .*string/],
  [{ hit: (hit) => ({ ...hit, damage: hit.damage / 4 }) }, /result.damage: .*int/],
  [{ hit: (hit) => ({ ...hit, damage: NaN }) }, /result.damage: .*NaN/],
  [{ hit: (hit) => hit.damage + 1 }, /expected object/],
  [{ hit: (hit) => ({ ...hit, notes: ["Brutal!"] }) }, /result.notes.0/],
  [{ effects: ({ who }) => [addToTrack(who.uuid, "chips", -1)] }, /^rule.effects: result.0.id/],
  [() => JSON.parse("{"), /^rule: .*JSON/],
])("an attack goes on without a faulty hook, which is named (%#)", (rule, fault) => {
  const { game, faults } = tableWith(rule);
  game.attack("Kit", "shoot", "Voss", 0, 0);
  expect([game.grit("Voss"), game.character("Kit").chips]).toEqual([3, 5]);
  expect(faults()).toEqual([expect.stringMatching(fault)]);
});

const cardWith = (context, ...effects) => ({ card: { ...newHouseCard(context, KEY, []), effects } });
const pay = (id) => addToTrack("Kit", "chips", -1, id);

test.each([
  [(context) => cardWith(context, addToTrack("Kit", "chip", -1, "a")), /effects.0.track: .*"chips"/],
  [(context) => cardWith(context, addToTrack("Kit", "grit", -context.rollDice("4dF").total, "a")), /amount: .*NaN/],
  [(context) => cardWith(context, addToTrack(context.table.character("Kit"), "grit", -1, "a")), /effects.0.actor/],
  [(context) => cardWith(context, pay("a"), pay("a")), /Two effects have the same id/],
  [(context) => ({ ...cardWith(context), effects: [pay("a")] }), /either \{ card \} or \{ effects \}/],
  [(context) => ({ card: newHouseCard(context, "slip", []) }), /newHouseCard takes a RuleKey/],
  [() => undefined, /^rule.commands.go: result: .*expected object/],
])("a faulty command is refused, and is named (%#)", (go, fault) => {
  const { game, faults } = tableWith({ commands: { go } });
  expect(game.attempt(GM, GO, 0)).toEqual({
    kind: "refused",
    refusal: { reason: "ruleFault", values: { rule: "slip" } },
  });
  expect(faults()).toEqual([expect.stringMatching(fault)]);
});

test("refusing and asking for dice are no faults", () => {
  const go = (context) => (context.rollDice("4dF")[0] > 0 ? cardWith(context, pay("a")) : refuse("unlucky"));
  const { game, faults } = tableWith({ commands: { go } });
  expect(game.attempt(GM, GO)).toEqual({ kind: "needsDice", formulas: ["4dF"] });
  expect(game.attempt(GM, GO, -1).refusal.reason).toBe("unlucky");
  game.play(GM, GO, 1);
  expect([game.character("Kit").chips, faults()]).toEqual([4, []]);
});

test("the forecast subtracts hits itself if the rule cannot", () => {
  const { rule } = guardDefinition({ ...KEY, rule: { poolAfterHits: () => "2" } }, () => undefined);
  expect(rule.poolAfterHits(antagonist("Voss", {}), "grit", [1, 3])).toBe(1);
});
