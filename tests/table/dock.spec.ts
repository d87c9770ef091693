import { violationsIn } from "./axe";
import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  barOf,
  bringIn,
  button,
  cardOf,
  DEZ,
  dialogOf,
  dockOf,
  drawerOf,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  pilesOf,
  slipOf,
  slipsOf,
  switchOn,
  useTool,
} from "./play";

const SHUT = { sidebarShut: true };

async function seatKit(openTable, options = {}) {
  const table = await openTable({ ...SHUT, ...options });
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  return { table, gm: table.gm, player: table.player1, kit, voss };
}

test("with eight heroes in a fight, the dock is at most 110 pixels deep and shows every pile", async ({
  openTable,
}) => {
  const { table, gm, player } = await seatKit(openTable);
  const names = await gm.page.evaluate(() => game.packs.get("field-manual-1931.heroes").index.map(({ name }) => name));
  for (const name of names) await gm.dropActor("heroes", name);
  await gm.dropActor("opposition", "Gunmen");
  await api(gm, "startFight");
  await nextDice(table, -1);
  await api(player, "roll", await player.page.evaluate(() => game.actors.getName("Kit Mallory").uuid), "pilot", {
    difficulty: 5,
  });
  await expect(barOf(player).getByRole("img", { name: /^The dice show/ })).toBeVisible();
  for (const seat of table.seats) {
    expect((await dockOf(seat).boundingBox()).height).toBeLessThanOrEqual(110);
    const piles = await pilesOf(seat)
      .getByRole("img", { name: /chips?$/ })
      .all();
    expect(piles).toHaveLength(8);
    for (const pile of piles) await expect(pile).toBeInViewport({ ratio: 1 });
  }
});

test("the dock folds and moves, remembers both, and counts what waits while it is folded", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable);
  await useTool(player, "Move the dock to the top");
  await button(barOf(player), "Fold the dock").click();
  await player.reload();
  expect((await dockOf(player).boundingBox()).y).toBeLessThan(100);
  await expect(pilesOf(player)).toBeHidden();
  await nextDice(table, 0);
  await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await button(barOf(player), "1 waiting for you").click();
  await expect(button(slipsOf(player), "Defend with Athletics")).toBeInViewport();
});

test("the GM can answer for a player who has stepped away, and End scene says what is open", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable);
  await nextDice(table, 0, 4);
  const card = await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await expect(slipsOf(player)).toHaveCount(1);
  expect([await api(gm, "waiting"), await api(player, "waiting")]).toMatchObject([[], [{ kind: "defense", card }]]);
  for (const ending of ["End scene", "End act"]) {
    await useTool(gm, ending);
    await expect(dialogOf(gm)).toContainText(`${KIT} must defend.`);
    await answerDialog(gm, "Cancel");
    await expect(dialogOf(gm)).toHaveCount(0);
  }
  await button(barOf(gm), `Waiting for ${KIT}`).click();
  await button(drawerOf(gm), "Defend with Athletics").click();
  await expect(slipsOf(player)).toHaveCount(0);
  await expect(drawerOf(gm)).toBeHidden();
});

test("a chip is news for its hero's player alone, until it is dismissed", async ({ openTable }) => {
  const { table, gm, player } = await seatKit(openTable, { users: ["gm", "player1", "player2"] });
  await bringIn(table, "heroes", DEZ, "Player 2");
  const form = await useTool(gm, "Give chips");
  await form.getByLabel(KIT).check();
  await form.getByRole("textbox").fill("For <b>nerve</b>");
  await form.locator("[type=submit]").click();
  await expect(slipOf(player, `A chip for ${KIT}`)).toContainText("For <b>nerve</b>");
  await expect(slipsOf(table.player2)).toHaveCount(0);
  await button(slipsOf(player), "Dismiss").click();
  await expect(slipsOf(player)).toHaveCount(0);
});

test("a forgotten Setup is added from the dock", async ({ openTable }) => {
  const { table, gm, player, kit } = await seatKit(openTable);
  await api(gm, "giveSetup", kit, "Tailwind");
  await nextDice(table, 0);
  await api(player, "roll", kit, "pilot", { difficulty: 5 });
  await expect(barOf(player)).toContainText("Failure");
  await button(barOf(player), "Add Tailwind").click();
  await expect(barOf(gm)).toContainText("Success");
  await expect(barOf(player)).not.toContainText("Tailwind");
});

test("real dice are tapped in for a defense and its reroll, and the card says so", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable);
  await switchOn(table, "realDice");
  await nextDice(table, 4);
  await api(gm, "roll", voss, "shoot", { targets: [kit] });
  const entry = player.page.locator(".fm-real-dice");
  const tap = async (...faces) => {
    for (const [index, face] of faces.entries())
      await entry.getByRole("radiogroup").nth(index).getByLabel(face).check();
    await button(entry, "Use these dice").click();
  };
  await button(slipsOf(player), "Defend with Athletics").click();
  await tap("minus", "minus", "minus");
  await expectTold(player, /four/);
  expect(await violationsIn(player, "real dice", entry)).toEqual([]);
  await tap("minus", "minus", "minus", "minus");
  await expectEverywhere(table, kit, { grit: 2, chips: 5 });
  await expect(gm.lastCard()).toContainText("Real dice");
  await button(barOf(player), "Reroll").click();
  await tap("plus", "plus", "plus", "plus");
  await expectEverywhere(table, kit, { grit: 5, chips: 4 });
});

test("a finished card folds once it is not the latest, and opens without moving", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable, { sidebarShut: false });
  await nextDice(table, ...Array(21).fill(0));
  const waiting = await api(gm, "roll", voss, "shoot", { targets: [kit] });
  const ids = [];
  for (let count = 0; count < 20; count++) ids.push(await api(player, "roll", kit, "pilot", { difficulty: 2 }));
  await table.settled();
  for (const id of [waiting, ids.at(-1)]) await expect(cardOf(player, id).locator(".fm-card")).toBeVisible();
  const card = cardOf(player, ids.at(-4));
  await expect(card.locator(".fm-card")).toBeHidden();
  const before = await card.boundingBox();
  expect(before.height).toBeLessThan(50);
  await card.getByRole("button").click();
  await expect(card.locator(".fm-card")).toBeVisible();
  await table.settled();
  expect((await card.boundingBox()).y).toBeCloseTo(before.y, -1);
});
