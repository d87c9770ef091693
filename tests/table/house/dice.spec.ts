import { expect, test } from "../driver";
import { api, bringIn, button, cardOf, expectEverywhere, KIT, nextDice, panelOf, setRules, skillOn } from "../play";
import { flip, rate } from "./switches";

const recordedTotals = (seat) =>
  seat.page.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total));

test("advantage keeps the better of two rolls, also on a reroll, and one of each cancels", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await flip(table, "Advantage and disadvantage");
  await skillOn(await player1.openSheet(kit), "Pilot").click();
  const panel = panelOf(player1);
  await panel.getByRole("radio", { name: "Great (+4)" }).check();
  await panel.getByLabel(/^\s*Advantage/).check();
  await expect(panel).toContainText("Chance to tie or beat Great (+4): 85%");
  await panel.getByLabel("Disadvantage:").check();
  await expect(panel).toContainText(/cancels out.*62%/s);
  await panel.getByLabel("Disadvantage:").uncheck();
  await nextDice(table, -2, 1, -1, -3);
  await button(panel, /^Roll$/).click();
  await expect(player1.lastCard()).toContainText(/\+5\s*Superb.*With advantage/s);
  await button(player1.lastCard(), "Reroll").click();
  await expect(player1.lastCard()).toContainText(/\+3\s*Good.*Failure/s);
  expect(await recordedTotals(player1)).toEqual([5, 3]);
});

test("the dice pool rolls skill and approach, counts hits, and leaves older cards as they were", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await nextDice(table, 1);
  const older = await api(player1, "roll", kit, "pilot");
  await flip(table, "Dice pool");
  await rate(player1, kit, { Boldly: 4, Subtly: 5 });
  await api(gm, "giveSetup", kit, "Smoke");

  await skillOn(await player1.openSheet(kit), "Shoot").click();
  const panel = panelOf(player1);
  await expect(panel.getByRole("status")).toContainText("8 dice");
  await panel.getByLabel("Approach").selectOption("boldly");
  await panel.getByRole("radio", { name: "Masterful (+4)" }).check();
  await expect(panel.getByRole("status")).toContainText(/7 dice \+0.*Masterful \(\+4\): 50%/s);
  await panel.getByLabel("Use Setup: Smoke +1").check();
  await table.scriptTens([10, 6, 5, 1, 7, 2, 3]);
  await button(panel, /^Roll$/).click();
  await expect(player1.lastCard()).toContainText(/\+4\s*Masterful.*Shoot 3 and Boldly 4.*minor cost/s);
  expect(await recordedTotals(player1)).toEqual([4]);
  await expect(cardOf(player1, older)).toContainText(/\+5\s*Superb/);

  await table.scriptTens([9, 9, 9, 1], [1, 1, 1, 1, 1, 1, 1, 1], [6, 6, 6, 1, 1, 1, 1, 1]);
  const shot = cardOf(player1, await api(gm, "roll", gunmen, "shoot", { targets: [kit] }));
  await button(shot, /Defend with Athletics \(8 dice/).click();
  await expectEverywhere(table, kit, { grit: 3 });
  await flip(table, "Dice pool");
  await button(shot, "Reroll").click();
  await expectEverywhere(table, kit, { grit: 5 });
  await api(gm, "giveSetup", kit, "Fog");
  await expect(await player1.openSheet(kit)).toContainText("+2 Fog");
});

test("in the dark theme a pool's hits are brighter than its misses, and the card says what a hit is", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await gm.setTheme("dark");
  await setRules(table, { dicePool: {} });
  await table.scriptTens([10, 6, 5, 1, 7, 2, 3, 9]);
  await api(gm, "roll", await bringIn(table, "heroes", KIT), "shoot");
  await expect(gm.lastCard()).toContainText("Each die that shows 6 or more is a hit.");
  const brightness = (die) =>
    die.first().evaluate((element) => {
      const [red, green, blue, opacity = 1] = getComputedStyle(element)
        .backgroundColor.match(/[\d.]+/g)
        .map(Number);
      return (red + green + blue) * opacity;
    });
  const [hits, misses] = [".fm-die-hit", ".fm-die:not(.fm-die-hit)"].map((dice) => gm.lastCard().locator(dice));
  expect(await brightness(hits)).toBeGreaterThan(await brightness(misses));
});
