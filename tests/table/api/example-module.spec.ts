// The example module, which has nothing but the public API.
import { resolve } from "node:path";
import { expect, test } from "../driver";
import { flip, windowOf } from "../house/switches";
import { api, bringIn, button, cardOf, edit, expectEverywhere, expectTold, KIT, nextDice, readApi } from "../play";

const EXAMPLE = resolve("examples/example-rules");

test("a module's rules play like the system's, and the world opens without them @preview", async ({ openTable }) => {
  const table = await openTable({ modules: [EXAMPLE] });
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await edit(table, kit, { "system.grit.value": 1 });
  const sheet = await player1.openSheet(kit);
  await expect(sheet).not.toContainText("Second wind");
  await flip(table, ["Last stand", "Second wind"], { Bonus: "2" });

  await nextDice(table, 0, 4);
  const shot = await api(player1, "roll", kit, "shoot", { targets: [voss] });
  await expect(cardOf(player1, shot)).toContainText("Last stand +2");

  await button(sheet, "Second wind").click();
  await expectEverywhere(table, kit, { grit: 3, chips: 4 });
  await expect(gm.lastCard()).toContainText("Pays a chip, and gets up to 2 Grit back.");
  await expect(button(sheet, "Second wind")).toHaveCount(0);
  await button(gm.lastCard(), "Undo").click();
  await expectEverywhere(table, kit, { grit: 1, chips: 5 });
  await button(sheet, "Second wind").click();
  await expectEverywhere(table, kit, { grit: 3, chips: 4 });
  const world = table.savedWorld();
  await table.close();

  const without = await openTable({ world, disabledModules: [EXAMPLE] });
  expect(await without.gm.notifications()).toEqual([
    { level: "warning", text: expect.stringMatching(/"example-last-stand" is switched on.*nothing is lost/) },
    { level: "warning", text: expect.stringContaining('"example-second-wind"') },
  ]);
  expect(await without.player1.notifications()).toEqual([]);
  await expect(cardOf(without.player1, shot)).toContainText(/House rule \+2.*whose module is not active/s);
  await expect(without.gm.chat).not.toContainText(/FM\.|undefined/);
  await button(without.gm.lastCard(), "Undo").click();
  await expectEverywhere(without, kit, { grit: 1, chips: 5 });
  await nextDice(without, 0);
  await expect(cardOf(without.player1, await api(without.player1, "roll", kit, "pilot"))).not.toContainText("module");

  await without.gm.openMenu("House rules");
  await expect(windowOf(without.gm)).toContainText(/Missing rules.*example-last-stand/s);
  await without.gm.closeWindows();
  await flip(without, "Scale");
  const kept = without.savedWorld();
  await without.close();

  const again = await openTable({ world: kept, modules: [EXAMPLE], users: ["gm"] });
  expect(await readApi(again.gm, "houseRules")).toMatchObject([
    { id: "scale" },
    { id: "example-last-stand", settings: { bonus: "2" } },
    { id: "example-second-wind" },
  ]);
  await expect(cardOf(again.gm, shot)).toContainText("Last stand +2");
  await again.gm.page.evaluate(async (actor) => {
    const { RuleKey, send } = game.system.api.toolkit;
    const take = new RuleKey("example-second-wind").command("take", { actor });
    await send(take);
    await send(take);
  }, kit);
  await expectTold(again.gm, /^Kit Mallory has had a second wind in this scene\.$/);
  await expectEverywhere(again, kit, { grit: 3, chips: 4 });
});
