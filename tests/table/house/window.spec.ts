import { expect, test } from "../driver";
import {
  api,
  bringIn,
  button,
  expectTold,
  KIT,
  nextDice,
  panelOf,
  pilesOf,
  readApi,
  scriptsFetchedFromNow,
  skillOn,
  useTool,
} from "../play";
import { flip, windowOf } from "./switches";

async function usePreset(table, name) {
  await table.gm.openMenu("House rules");
  await button(windowOf(table.gm), name).click();
  await table.settled();
  await button(windowOf(table.gm), "Save the rules").click();
  await expect(windowOf(table.gm)).toHaveCount(0);
  await table.settled();
}

test("switching rules on fetches no script, and switching back leaves each screen as it was", async ({ openTable }) => {
  test.slow();
  const table = await openTable();
  const { gm, player1 } = table;
  const scripts = scriptsFetchedFromNow(table);
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const screens = async () => {
    const sheet = await player1.openSheet(kit);
    await skillOn(sheet, "Pilot").click();
    await expect(panelOf(player1)).toContainText("Four dice");
    const before = [
      await sheet.ariaSnapshot(),
      await panelOf(player1).ariaSnapshot(),
      await pilesOf(gm).ariaSnapshot(),
    ];
    await nextDice(table, 1);
    const messages = player1.chat.locator("[data-message-id]");
    const cards = await messages.count();
    await button(panelOf(player1), /^Roll$/).click();
    await expect(messages).toHaveCount(cards + 1);
    await table.settled();
    return [...before, await player1.lastCard().getByRole("article").ariaSnapshot()];
  };
  const plain = await screens();

  for (const preset of ["Gritty", "Caper", "Mech"]) {
    await usePreset(table, preset);
    await expect.poll(() => player1.page.locator(".fm-sheet").ariaSnapshot()).not.toEqual(plain[0]);
  }
  await usePreset(table, "By the book");
  expect(await screens()).toEqual(plain);
  expect(scripts).toEqual([]);

  await useTool(gm, "Forecast the fight");
  await expect.poll(() => scripts).toHaveLength(1);
});

test("the window names switches that do not go together, and saves nothing until they do", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await gm.openMenu("House rules");
  const window = windowOf(gm);
  for (const name of ["Popcorn turns", "Approach order"]) await window.getByRole("checkbox", { name }).check();
  await expect(window.getByRole("status")).toContainText(
    /"Approach order" and "Popcorn turns" do not go together.*needs "Dice pool"/s,
  );
  await button(window, "Save the rules").click();
  await expectTold(gm, /do not go together/);
  await gm.closeWindows();
  expect(await readApi(gm, "houseRules")).toEqual([]);

  await flip(table, "Dice pool", { "Lowest hit": "8" });
  expect(await api(gm, "odds", 1, 3)).toBeCloseTo(0.3 ** 3, 12);
  await flip(table, "Dice pool");
  await flip(table, ["Dice pool", "Advantage and disadvantage"]);
  expect(await readApi(gm, "houseRules")).toMatchObject([
    { id: "dicePool", settings: { hit: "8" } },
    { id: "advantage" },
  ]);

  await bringIn(table, "heroes", KIT);
  await gm.dropActor("opposition", "Gunmen");
  await useTool(gm, "Forecast the fight");
  await expect(gm.page.locator(".fm-forecast")).toContainText(
    "This forecast leaves out these house rules: Advantage and disadvantage.",
  );
});
