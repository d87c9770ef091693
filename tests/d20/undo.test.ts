import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bonusOf } from "../../modules/d20/src/rules/d20";
import { LEDGER_LENGTH } from "../../src/rules/engine/ledger";
import { AT_FOE, duel } from "./duel";
import { attack, GM } from "./table";

describe("undo", () => {
  const step = fc.record({
    kind: fc.constantFrom("damage", "healing", "temporary"),
    amount: fc.integer({ min: 1, max: 30 }),
    undone: fc.boolean(),
  });

  test("of any cards, in any order, leaves what the others would have left", () => {
    const apply = (table, { kind, amount }) => table.do("affect", { ...AT_FOE, [kind]: String(amount) });
    const property = fc.property(fc.array(step, { maxLength: 12 }), fc.boolean(), (steps, backwards) => {
      const table = duel({});
      const cards = steps.map((each) => apply(table, each)).filter((_, index) => steps[index].undone);
      (backwards ? cards.toReversed() : cards).forEach(table.undo);
      const expected = duel({});
      for (const each of steps.filter(({ undone }) => !undone)) apply(expected, each);
      expect(table.being("Foe").state).toEqual(expected.being("Foe").state);
    });
    fc.assert(property, { seed: 20, numRuns: 150 });
  });

  test("keeps a change made on a token's bar", () => {
    const table = duel({});
    const card = table.do("affect", { ...AT_FOE, damage: "10" });
    table.editAddOn("Foe", "state", { harm: 13 });
    table.undo(card);
    expect(table.vitality("Foe")).toBe(37);
  });

  test("is refused once the change has left the log, which keeps its result", () => {
    const table = duel({});
    const card = table.do("affect", { ...AT_FOE, damage: "10" });
    for (let count = 0; count < LEDGER_LENGTH; count++) table.do("affect", { ...AT_FOE, temporary: "1" });
    expect([table.refusal(GM, { type: "undo", card: card.id }), table.vitality("Foe")]).toEqual(["cardTooOld", 30]);
  });

  test("an effect that is applied again changes nothing", () => {
    const table = duel({});
    const { effects } = table.do("affect", { ...AT_FOE, damage: "10" });
    table.do("affect", { ...AT_FOE, healing: "4" });
    table.apply(effects);
    expect(table.vitality("Foe")).toBe(34);
  });

  test("of a turn's last action gives back its point, its place among the attacks, and the turn", () => {
    const table = duel({ Blow: attack("1") });
    table.fightWith(20, 1);
    const last = [1, 2, 3].map(() => table.use("Hero", "Blow", AT_FOE, 19)).at(-1);
    table.undo(last);
    expect([table.up(), table.vitality("Foe"), bonusOf(table.use("Hero", "Blow", AT_FOE, 1).outcomes[0].roll)]).toEqual(
      ["Hero", 38, -9],
    );
  });
});
