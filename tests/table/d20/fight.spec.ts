import { expect, test } from "../driver";
import { barOf, GENERATIONS } from "../play";
import { act, D20, expectPools, formOf, GOBLIN, GUARD, ILVANE, MAREN, nextRolls, setScene, submit } from "./play";

for (const generation of GENERATIONS) {
  test(`two characters fight two creatures on V${generation}`, async ({ openTable }) => {
    const table = await openTable({ generation, modules: [D20], users: ["gm", "player1", "player2"] });
    const { gm, player1: maren, player2: ilvane } = table;
    const press = (seat, name) => barOf(seat).getByRole("button", { name }).click();
    const aimAt = (seat, name) => formOf(seat).getByRole("radio", { name }).check();
    await setScene(table);

    await test.step("initiative rolls itself, and the best roll opens", async () => {
      await nextRolls(table, [20, 18, 12, 15, 3]);
      await press(gm, "Start a fight");
      await expect(ilvane.lastCard()).toContainText("21 (d20 18, Body +3)");
      await expect(barOf(maren)).toContainText("3 of 3 points");
      await expect((await gm.tracker()).locator(".combatant .token-name .name")).toHaveText([
        MAREN,
        GOBLIN,
        ILVANE,
        GUARD,
      ]);
      await gm.openTab("Chat");
    });

    await test.step("a glancing hit, and then a critical at −5", async () => {
      await nextRolls(table, [20, 7], [6, 2, 4], [20, 20], [6, 3, 4]);
      await press(maren, "Greatsword +7");
      await aimAt(maren, GUARD);
      await submit(maren, "Attack");
      await expect(gm.lastCard()).toContainText("Glancing hit: 3 damage");
      await expectPools(table, GUARD, { vitality: 23 });

      await press(maren, "Greatsword +2");
      await aimAt(maren, GUARD);
      await submit(maren, "Attack");
      await expect(ilvane.lastCard()).toContainText("Critical hit: 22 damage");
      await expectPools(table, GUARD, { vitality: 1 });
      await press(maren, "End turn");
    });

    await test.step("the goblin moves, and draws a reaction", async () => {
      await press(gm, "Move 30");
      await expect(barOf(maren)).toContainText("Can react");
      await nextRolls(table, [20, 10], [6, 1, 1]);
      await press(maren, "Greatsword +7");
      await aimAt(maren, GOBLIN);
      await submit(maren, "Attack");
      await expect(gm.lastCard()).toContainText("Reaction");
      await expectPools(table, GOBLIN, { vitality: 7 });

      await act(maren, /^Greatsword/);
      await formOf(maren).getByRole("button", { name: "Attack" }).click();
      expect(await maren.notifications()).toEqual([{ level: "warning", text: `${MAREN} has already reacted.` }]);
      await maren.closeWindows();

      await nextRolls(table, [20, 15], [6, 5]);
      await press(gm, "Spear +4");
      await aimAt(gm, ILVANE);
      await expect(formOf(gm)).toContainText("Full hit 65%, glancing 0%, critical 5%");
      await submit(gm, "Attack");
      await expectPools(table, ILVANE, { vitality: 12 });
      await press(gm, "End turn");
    });

    await test.step("an upcast spell fells the goblin, and Undo takes all of it back", async () => {
      await nextRolls(table, [20, 14], [6, 2, 2, 2, 3]);
      await act(ilvane, /^Ember Lance/);
      await aimAt(ilvane, GOBLIN);
      await formOf(ilvane).getByLabel("Cast at").selectOption({ label: "Level 3" });
      await expect(formOf(ilvane)).toContainText("4d6 fire");
      await submit(ilvane, "Cast");
      await expect(maren.lastCard()).toContainText(`${GOBLIN} is dying`);
      await expectPools(table, GOBLIN, { vitality: 0, statuses: ["d20-dying"] });
      await expectPools(table, ILVANE, { mana: 6 });
      await expect(barOf(ilvane)).toContainText("1 of 3 points");

      await gm.lastCard().getByRole("button", { name: "Undo" }).click();
      await expectPools(table, GOBLIN, { vitality: 7, statuses: [] });
      await expectPools(table, ILVANE, { mana: 9 });
      await expect(barOf(ilvane)).toContainText("3 of 3 points");
    });

    await test.step("one spell ends the fight", async () => {
      await nextRolls(table, [20, 2, 19], [6, 4, 4]);
      await act(ilvane, /^Kiln Breath/);
      for (const name of [GOBLIN, GUARD]) await formOf(ilvane).getByRole("checkbox", { name }).check();
      await submit(ilvane, "Cast");
      await expect(gm.lastCard()).toContainText("Resisted: 4 damage");
      await expect(barOf(maren)).toContainText("The enemy is beaten");
      await expect(barOf(gm).getByRole("button", { name: "End the fight" })).toBeVisible();
    });
    expect(table.diceLeft).toBe(0);
  });
}
