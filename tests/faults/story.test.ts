// Single faults in the middle of the story's commands, which write to many documents.
import { describe, expect, test } from "vitest";
import { springing, staging } from "../rules/story";
import { LOOKOUTS } from "./actors";
import { overcome, smallTable } from "./small-table";
import { ALARM } from "./story-commands";

async function storyTable() {
  const small = await smallTable();
  const { gm } = small;
  const { scenes, actors } = gm.game;
  const first = scenes.active;
  const cellar = scenes.find(({ active }) => !active);
  const stage = (scene, fields = {}) =>
    staging(gm.system.table, scene.id, { shownBefore: scenes.active.id, clocks: [ALARM], ...fields });
  const data = { _id: "lookouts00000000", name: LOOKOUTS, actorId: actors.getName("Toughs").id, hidden: true };
  return { ...small, first, cellar, stage, ambush: { kind: "add", id: data._id, data } };
}

describe("the story", { timeout: 60_000 }, () => {
  test.each([1, 2, 3, 4, 5, 6])(
    "a staging whose referee is cut off after %i writes is finished once",
    async (writes) => {
      const { gm, gm2, hero, cellar, stage, ambush, send, expectCleanAudit } = await storyTable();
      const before = hero.system.grit.value;
      const fights = gm.game.combats.map((combat) => combat.toObject());
      gm.link.writesBeforeCut = writes;
      await send(gm2, stage(cellar, { fights, tokens: [ambush], stakes: [{ kind: "harm", pool: "grit", amount: 1 }] }));
      await expectCleanAudit();
      const { scenes, combats } = gm2.game;
      expect([scenes.active.id, scenes.active.tokens.size, combats.size]).toEqual([cellar.id, 1, 0]);
      expect([gm.state, hero.system.grit.value]).toEqual(["closed", before - 1]);
    },
  );

  test("a fight that was sprung, and undone before it could be written, does not start", async () => {
    const { gm, cellar, stage, send, failWrites, expectCleanAudit } = await storyTable();
    await send(gm, stage(cellar, { fights: gm.game.combats.map((combat) => combat.toObject()) }));
    failWrites("Combat");
    const fight = { _id: "fight00000000000", scene: cellar.id };
    const { card, settled } = await send(gm, springing(gm.system.table, cellar.id, { fight, shownBefore: cellar.id }));
    await send(gm, { type: "undo", card });
    await expectCleanAudit();
    expect([settled, gm.game.combats.size]).toEqual([false, 0]);
  });

  test("a cost in words alone does not inherit the price of the offer that it replaces", async () => {
    const { gm, player, actor, hero, send, expectCleanAudit } = await storyTable();
    const before = hero.system.grit.value;
    const { card } = await send(player, { ...overcome(actor), difficulty: 20 });
    await send(gm, { type: "offerCost", card, text: "1 Grit", price: [{ kind: "harm", pool: "grit", amount: 1 }] });
    await send(gm, { type: "offerCost", card, text: "Your hat" });
    expect(await send(player, { type: "answerCost", card, take: true })).toMatchObject({ card });
    await expectCleanAudit();
    expect(hero.system.grit.value).toBe(before);
  });

  test("a price that replaces another while neither can be written is the one that stays", async () => {
    const { gm, player, actor, table, send, failWrites, expectCleanAudit } = await storyTable();
    const { card } = await send(player, { ...overcome(actor), difficulty: 20 });
    const exact = (text) => send(gm, { type: "offerCost", card, text, price: [{ kind: "debt", text }], exact: true });
    await exact("A favor");
    failWrites("Setting");
    failWrites("Actor");
    const { dice, rating } = table.card(card).roll;
    await send(gm, { type: "setDifficulty", card, difficulty: dice.reduce((sum, face) => sum + face, rating) });
    await exact("Ten dollars");
    await expectCleanAudit();
    expect(table.story().map(({ text }) => text)).toEqual(["Ten dollars"]);
  });
});
