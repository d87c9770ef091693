// Each row of the source chapter's known answers, played through the referee's own `decide`.
import { expect, test } from "vitest";
import { bonusOf, chanceToMeet, planFor } from "../../modules/d20/src/rules/d20";
import { whyNoReaction } from "../../modules/d20/src/rules/points";
import { requireSkill } from "../../modules/d20/src/rules/skills";
import { turnIn } from "../../modules/d20/src/rules/state";
import { character, creature, D20Table, packet, spell, weapon } from "./table";

const AT_FOE = { targets: ["Foe"] };

/** The hero attacks at +7. */
function duel(blade, foe = {}, worn = ["Blade"]) {
  const hero = character("Hero", { numbers: { body: 3 }, training: { blades: 4 }, items: [blade], state: { worn } });
  return new D20Table(hero, creature("Foe", foe));
}

test.each([
  [{}, 0.55],
  [{ advantage: true }, 0.7975],
  [{ disadvantage: true }, 0.3025],
])("+5 against DC 15 with %o succeeds %d of the time", (situation, chance) => {
  const table = new D20Table(character("Hero", { numbers: { mind: 2 }, training: { attention: 3 } }));
  expect(chanceToMeet(planFor(table.being("Hero"), requireSkill(table, "attention"), situation, table), 15)).toBe(
    chance,
  );
});

test.each([
  [11, 9, 0, "miss"],
  [14, 9, 3, "glancing"],
  [16, 9, 9, "hit"],
  [14, 4, 0, "glancing"],
])("against EC 12 and AC 16, a total of %i with %i rolled does %i", (total, rolled, damage, result) => {
  const table = duel(weapon("Blade", "1d10"), { numbers: { evasion: 12, armor: 16 } });
  const { outcomes } = table.use("Hero", "Blade", AT_FOE, total - 7, rolled);
  expect([outcomes[0].roll.total, outcomes[0].result, 40 - table.vitality("Foe")]).toEqual([total, result, damage]);
});

test("a critical with 2d6 + 3, the dice showing 7, does 22", () => {
  const table = duel(weapon("Blade", "2d6 + 3"));
  table.use("Hero", "Blade", AT_FOE, 20, [3, 4]);
  expect(40 - table.vitality("Foe")).toBe(22);
});

test("11 fire against resistance and reduction 2, with 2 temporary Vitality, takes 1 off Vitality", () => {
  const foe = { numbers: { reduction: 2 }, susceptibilities: { fire: "resistant" }, state: { temporary: 2 } };
  const table = duel(weapon("Blade", "", { packets: [packet("2d6", "fire")] }), foe);
  table.use("Hero", "Blade", AT_FOE, 15, [5, 6]);
  expect([40 - table.vitality("Foe"), table.being("Foe").state.temporary]).toEqual([1, 0]);
});

test("three attacks in a turn at +7 are at +7, +2 and −3, and leave no reaction", () => {
  const table = duel(weapon("Blade", "1d4"));
  table.fightWith(20, 1);
  const bonuses = [1, 2, 3].map(() => bonusOf(table.use("Hero", "Blade", AT_FOE, 1).outcomes[0].roll));
  expect([bonuses, table.up()]).toEqual([[7, 2, -3], "Foe"]);
  expect(table.refused("use", { actor: "Hero", ability: "Blade:0", reaction: true, ...AT_FOE })).toBe(
    "noPointLeftOver",
  );
});

test("drawing a weapon, moving and attacking leaves 1 point for a reaction", () => {
  const table = duel(weapon("Blade", "1d4"), {}, []);
  table.fightWith(20, 1);
  table.do("wear", { actor: "Hero", item: "Blade", on: true });
  table.do("basic", { actor: "Hero", deed: "move" });
  table.use("Hero", "Blade", AT_FOE, 1);
  expect(3 - turnIn(table.being("Hero").state, "fight", 1).points).toBe(1);
  table.endTurn("Hero");
  expect(whyNoReaction(table.being("Hero"), table.combat, table)).toBeUndefined();
  expect(table.use("Hero", "Blade", { ...AT_FOE, reaction: true }, 1).paid).toEqual({ points: 1, isReaction: true });
});

test.each([
  [false, 3],
  [true, 0],
])("a level 2 spell upcast by 1, as a ritual (%s), costs %i Mana", (ritual, cost) => {
  const items = [spell("Ward", 2, { temporary: "2" }, { upcastFormula: "2", ritual: 10 })];
  const table = new D20Table(character("Mage", { numbers: { mana: 5 }, items, state: { prepared: ["Ward"] } }));
  table.use("Mage", "Ward", { upcast: 1, ritual });
  expect(5 - table.mana("Mage")).toBe(cost);
});
