import { violationsIn } from "./axe";
import { expect, test } from "./driver";
import { enemiesOf } from "./first-fight";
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
  edit,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  pilesOf,
  readApi,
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
  expect([await readApi(gm, "waiting"), await readApi(player, "waiting")]).toMatchObject([
    [],
    [{ kind: "defense", card }],
  ]);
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
  await slipsOf(player).getByLabel("+1 for a chip").press("Space");
  await tap("minus", "minus", "minus");
  await expectTold(player, /four/);
  expect(await violationsIn(player, "real dice", entry)).toEqual([]);
  await tap("minus", "minus", "minus", "minus");
  await expectEverywhere(table, kit, { grit: 2, chips: 4 });
  await expect(gm.lastCard()).toContainText("Real dice");
  await button(barOf(player), "Reroll").click();
  await tap("plus", "plus", "plus", "plus");
  await expectEverywhere(table, kit, { grit: 5, chips: 3 });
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

test("when more waits than fits, the dock says so, and scrolls to it", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable);
  await player.page.setViewportSize({ width: 390, height: 844 });
  const cue = button(dockOf(player), "There is more");
  await api(gm, "requestRoll", [kit], {});
  await expect(slipsOf(player)).toHaveCount(1);
  await expect(cue).toBeHidden();
  for (const skill of ["pilot", "charm", "lore"]) await api(gm, "requestRoll", [kit], { skill, difficulty: 2 });
  await nextDice(table, 0);
  await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await expect(cue).toBeInViewport({ ratio: 1 });
  while (await cue.isVisible()) {
    await cue.click();
    await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  await expect(button(slipsOf(player), "Defend with Athletics")).toBeInViewport({ ratio: 1 });
});

test("the reroll stays with the latest roll when an earlier card changes", async ({ openTable }) => {
  const { table, gm, player, kit } = await seatKit(openTable);
  await nextDice(table, -4, -4);
  await api(player, "roll", kit, "pilot", { difficulty: 3 });
  await slipsOf(gm).getByRole("textbox").fill("A bent strut");
  await button(slipsOf(gm), "Offer success").click();
  await table.settled();
  await api(player, "roll", kit, "athletics", { difficulty: 3 });
  await button(slipsOf(player), "Leave it").click();
  await table.settled();
  await expect(button(barOf(player), "Reroll my Athletics")).toBeVisible();
});

test("an answer outlasts a reload, until it is dismissed", async ({ openTable }) => {
  const { table, gm, player } = await seatKit(openTable);
  await api(player, "useKnack", await bringIn(table, "heroes", DEZ, "Player 1"), "Let Me See That", "Who?");
  await slipsOf(gm).getByRole("textbox").fill("Voss");
  await slipsOf(gm).locator(".fm-primary").click();
  await table.settled();
  await player.reload();
  await button(slipOf(player, `An answer for ${DEZ}`), "Dismiss").click();
  await player.reload();
  await expect(barOf(player)).toBeVisible();
  await expect(slipsOf(player)).toHaveCount(0);
});

test("the GM is offered the chip for style, and is warned before a hidden enemy attacks", async ({ openTable }) => {
  const { table, gm, player, kit } = await seatKit(openTable);
  await nextDice(table, 4);
  await api(player, "roll", kit, "pilot", { difficulty: 0 });
  await slipsOf(gm).locator("[data-click=giveGift]").click();
  await expectEverywhere(table, kit, { chips: 6 });

  await gm.dropActor("heroes", KIT);
  const { tokenUuid } = await gm.dropActor("opposition", "Miss Quill");
  await gm.dropActor("opposition", "Gunmen");
  await api(gm, "startFight");
  await edit(table, tokenUuid, { hidden: true });
  await api(player, "endTurn", kit);
  await button(enemiesOf(gm), "Miss Quill").click();
  await button(pilesOf(gm), `attack ${KIT}`).click();
  await expect(dialogOf(gm)).toContainText("Miss Quill is hidden");
  await answerDialog(gm, "Cancel");
  await table.settled();
  await expect(dockOf(player)).not.toContainText("Quill");
});

test("the look of a reroll says nothing of a hidden attack's total", async ({ openTable }) => {
  const { table, gm, player, kit, voss } = await seatKit(openTable);
  await gm.setRollMode("gm");
  await nextDice(table, 4, 0);
  await api(gm, "roll", voss, "shoot", { targets: [kit], modifier: 9 });
  await button(slipsOf(player), "Defend with Athletics").click();
  await expect(button(barOf(player), "Reroll")).not.toHaveClass(/fm-quiet/);
});
