import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  cardOf,
  drawerOf,
  edit,
  expectEverywhere,
  expectPile,
  expectTold,
  GENERATIONS,
  KIT,
  nextDice,
  panelOf,
  pilesOf,
  skillOn,
  useTool,
  VINNIE,
} from "./play";

test("the panel's odds follow its choices, Enter rolls, and the card shows its working", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await skillOn(await player1.openSheet(kit), "Pilot").click();
  const panel = panelOf(player1);
  const odds = panel.getByRole("status");
  await expect(odds).not.toContainText("%");
  await panel.getByLabel("Great (+4)").check();
  await expect(odds.getByRole("listitem")).toHaveText([
    /Failure\s*38%/,
    /minor cost\s*23%/,
    /Success\s*32%/,
    /style\s*6%/,
  ]);
  await panel.getByLabel("+1 for a chip").check();
  await expect(odds).toContainText(": 81%.");
  await panel.getByLabel("Modifier").fill("-2");
  await expect(odds).toContainText(": 38%.");

  await table.scriptDice([1, -1, 0, 1]);
  await player1.page.keyboard.press("Enter");
  await expect(panel).toHaveCount(0);
  const card = gm.lastCard();
  await expect(
    card.getByRole("img", { name: "The dice show plus, minus, blank, and plus, for a total of Great (+4)." }),
  ).toBeVisible();
  await expect(card.getByRole("listitem")).toHaveText(["Dice +1", "Pilot +4", "Modifier −2", "Chip +1"]);
  await expect(card).toContainText("Success at a minor cost");
  await expectEverywhere(table, kit, { chips: 4 });
  expect(await gm.page.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => roll.total))).toEqual([4]);
  await expect(player1.lastCard().getByLabel("+1 for a chip")).toHaveCount(0);
});

test("shift-click rolls a blank skill at once, and the GM sets the difficulty afterwards", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const sheet = await player1.openSheet(await bringIn(table, "heroes", KIT, "Player 1"));
  await nextDice(table, -3, 0);
  await skillOn(sheet, "Lore").click({ modifiers: ["Shift"] });
  await expect(player1.lastCard()).toContainText("−3 below Terrible");
  await expect(player1.lastCard().getByLabel("Difficulty")).toHaveCount(0);
  await gm.lastCard().getByLabel("Difficulty").selectOption("Fair (+2)");
  await expect(player1.lastCard()).toContainText("Failure");

  await skillOn(sheet, "Pilot").click({ modifiers: ["Shift"] });
  await expect(player1.lastCard()).toContainText(`${KIT}: Pilot`);
  await expect(button(player1.chat, "Reroll")).toHaveCount(1);
  await button(gm.lastCard(), "Close").click();
  await expect(button(player1.chat, "Reroll")).toHaveCount(0);
});

test("piles are in view for all; the GM gives, takes and deals; a player cannot add to their own", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  const { gm, player1, player2 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const vinnie = await bringIn(table, "heroes", VINNIE);
  await pilesOf(gm).getByRole("listitem", { name: VINNIE }).locator(".fm-tile").click();
  await button(drawerOf(gm), `Take a chip from ${VINNIE}`).click();
  await expectPile(player2, VINNIE, 4);
  await useTool(gm, "Start session");
  await expectPile(player2, VINNIE, 5);

  await button(pilesOf(gm), `Give ${KIT} a chip`).dblclick();
  await expectPile(player2, KIT, 7);
  await useTool(gm, "Start session");
  await expect(gm.page.locator(".fm-dialog")).toContainText(`${KIT} has 7.`);
  await answerDialog(gm, "Cancel");
  await expectEverywhere(table, kit, { chips: 7 });
  await expect(gm.page.locator(".fm-dialog")).toHaveCount(0);
  await useTool(gm, "Start session");
  await answerDialog(gm, "Start session");
  await expectPile(player2, KIT, 5);

  await expect(button(pilesOf(player1), /Give|Start/)).toHaveCount(0);
  await player1.page.evaluate((uuid) => fromUuidSync(uuid).update({ "system.chips": 9 }), kit);
  await expectTold(player1, /Only the GM gives chips/);
  await expectEverywhere(table, kit, { chips: 5 });

  await (await gm.openSheet(vinnie)).getByLabel("Benched").check();
  await expect(pilesOf(player2).getByRole("listitem")).toHaveCount(1);
});

test("the macro API plays, and refuses with one message and no change", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const vinnie = await bringIn(table, "heroes", VINNIE);
  expect(await api(player1, "odds", 2, 2)).toBe(50 / 81);
  await nextDice(table, 1);
  await expect(cardOf(gm, await api(player1, "roll", kit, "pilot", { difficulty: 3, plusOne: true }))).toContainText(
    "with style",
  );
  expect(await api(gm, "giveChips", kit, -4)).toBe(true);
  const writes = await table.writeCount();
  for (const [call, message] of [
    [["roll", kit, "pilot", { plusOne: true }], /Kit Mallory has no chips left/],
    [["roll", kit, "<b>Piloting</b>"], /no skill called "<b>Piloting<\/b>".*pilot/],
    [["roll", vinnie, "shoot"], /not your character/],
    [["roll", null, "shoot"], /No character was given/],
    [["roll", kit, "shoot", { targets: ["Actor.0000000000000000"] }], /no longer in the game/],
    [["roll", kit, "shoot", { difficulty: "hard" }], /"hard" is not a whole number/],
    [["odds", "pilot", 2], /not a whole number/],
    [["giveChips", kit, 1], /Only the GM/],
    [["startSession"], /Only the GM/],
    [["endScene"], /Only the GM/],
    [["endAct"], /Only the GM/],
  ]) {
    expect(await api(player1, ...call)).toBeFalsy();
    await expectTold(player1, message);
  }
  expect(table.writes).toHaveLength(writes);

  await edit(table, kit, { "system.grit.value": 2 });
  await api(gm, "startSession");
  await api(gm, "endScene");
  await expectEverywhere(table, kit, { chips: 5, grit: 4 });
  await api(gm, "endAct");
  await expectEverywhere(table, kit, { grit: 5 });
});

test("a skill dragged to the hotbar becomes a macro that opens its panel", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const sheet = await player1.openSheet(await bringIn(table, "heroes", KIT, "Player 1"));
  await player1.dragToHotbar(skillOn(sheet, "Pilot"), 1);
  await player1.dragToHotbar(skillOn(sheet, "Pilot"), 2);
  expect(await player1.page.evaluate(() => game.macros.map((macro) => macro.name))).toEqual([`${KIT}: Pilot`]);
  await player1.closeWindows();
  await player1.runHotbar(2);
  await expect(panelOf(player1)).toContainText("Great (+4)");
});

for (const generation of GENERATIONS) {
  test(`roll modes are obeyed, and the GM can reveal, as generation ${generation}`, async ({ openTable }) => {
    const table = await openTable({ generation, users: ["gm", "player1", "player2"] });
    const { gm, player1, player2 } = table;
    const kit = await bringIn(table, "heroes", KIT, "Player 1");
    for (const [mode, readers] of [
      ["public", [gm, player1, player2]],
      ["gm", [gm, player1]],
      ["self", [player1]],
      ["blind", [gm]],
    ]) {
      await player1.setRollMode(mode);
      await nextDice(table, 1);
      const id = await api(player1, "roll", kit, "pilot");
      for (const seat of table.seats)
        await expect(cardOf(seat, id)).toContainText(readers.includes(seat) ? "Superb" : "A hidden roll");
    }
    await expect(button(player1.lastCard(), "Reroll")).toHaveCount(0);
    await button(gm.lastCard(), "Reveal").click();
    await expect(player2.lastCard()).toContainText("Superb");
    await expect(button(player1.lastCard(), "Reroll")).toBeVisible();
  });
}
