import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  cardOf,
  edit,
  expectEverywhere,
  expectPile,
  expectTold,
  GENERATIONS,
  KIT,
  nextDice,
  panelOf,
  skillOn,
  unfolded,
  useTool,
  VINNIE,
} from "./play";

for (const generation of GENERATIONS) {
  test(`a fight from the compendiums, on three screens, as generation ${generation} @smoke`, async ({ openTable }) => {
    const table = await openTable({ generation, users: ["gm", "player1", "player2"] });
    const { gm, player1, player2 } = table;
    const { actorUuid: vinnie } = await gm.dropActor("heroes", VINNIE);
    await gm.dropActor("opposition", "Gunman");
    await (await gm.openSheet(vinnie)).getByLabel("Player").selectOption("Player 1");
    await gm.closeWindows();

    const attackVinnie = async (attacker, skill) => {
      await gm.target(VINNIE);
      await skillOn(await gm.openSheet(attacker), skill).click();
      await expect(button(panelOf(gm), "Roll")).toBeFocused();
      await gm.page.keyboard.press("Enter");
      await expect(player1.lastCard()).toContainText(`${attacker} vs. ${VINNIE}`);
      await gm.closeWindows();
    };
    const dodge = () => button(player1.lastCard(), "Defend with Athletics +2").click();

    await test.step("an armed mook takes Grit 4 to 2", async () => {
      await nextDice(table, 1, -1);
      await attackVinnie("Gunman", "Shoot");
      await expect(player2.lastCard().getByRole("button")).toHaveCount(0);
      await dodge();
      await expectEverywhere(table, vinnie, { grit: 2, chips: 5 });
      for (const seat of table.seats) await expect(seat.lastCard()).toContainText("Grit goes from 4 to 2.");
    });

    await test.step("a chip rerolls the defense, and the Grit comes back", async () => {
      await expect(player1.lastCard()).toContainText("62% better, 19% worse");
      await nextDice(table, 2);
      await button(player1.lastCard(), "Reroll for a chip").click();
      await expectEverywhere(table, vinnie, { grit: 4, chips: 4 });
      for (const seat of table.seats) {
        await expect(seat.lastCard()).toContainText("No damage");
        await expect(seat.lastCard().locator("s").getByRole("img")).toHaveAccessibleName(
          /now replaced.*Average \(\+1\)/,
        );
        await expectPile(seat, VINNIE, 4);
      }
      await expect((await player1.openSheet(vinnie)).getByRole("group", { name: "Grit" })).toContainText("4/4");
      await player1.closeWindows();
    });

    await test.step("an unarmed mook who wins by 4 deals 1", async () => {
      await gm.dropActor("opposition", "Dock Toughs");
      await nextDice(table, 2, -2);
      await attackVinnie("Dock Toughs", "Fisticuffs");
      await dodge();
      await expectEverywhere(table, vinnie, { grit: 3 });
    });

    await test.step("an antagonist who wins by 5 deals 3, and the hero is out", async () => {
      await gm.dropActor("opposition", "Dr. Voss");
      await nextDice(table, 2, -2);
      await attackVinnie("Dr. Voss", "Shoot");
      await dodge();
      await expectEverywhere(table, vinnie, { grit: 0, statuses: ["out"] });
      await expect(player2.lastCard()).toContainText("won by 5, but no hit deals more than 3");
    });

    await test.step("the scene ends, then the act", async () => {
      await useTool(gm, "End scene");
      await answerDialog(gm, "End scene");
      await expectEverywhere(table, vinnie, { grit: 2, statuses: [] });
      await expect(player2.lastCard().getByRole("row", { name: VINNIE })).toContainText("0 → 2");
      await expect(player1.chat.getByRole("button", { name: /Reroll/ })).toHaveCount(0);
      await useTool(gm, "End act");
      await answerDialog(gm, "End act");
      await expectEverywhere(table, vinnie, { grit: 4 });
    });
  });
}

test("attacking a mook takes three actions and four writes, and shows the player no odds", async ({ openTable }) => {
  const table = await openTable();
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const { actorUuid: gunmen } = await table.gm.dropActor("opposition", "Gunmen");
  const { player1 } = table;
  const sheet = await player1.openSheet(vinnie);
  await nextDice(table, 3, 0);
  await api(table.gm, "giveChips", vinnie, 1);
  const writesBefore = await table.writeCount();

  await player1.target("Gunmen");
  await skillOn(sheet, "Shoot").click();
  await expect(panelOf(player1).getByRole("status")).toContainText("Only the GM knows");
  await expect(panelOf(player1)).not.toContainText("%");
  await button(panelOf(player1), "Roll").click();

  await expectEverywhere(table, gunmen, { grit: 1, resolve: 1 });
  await expect(player1.lastCard()).toContainText("That drops 3, and leaves 1 standing.");
  expect(table.writes.length - writesBefore).toBe(4);
  await expect(player1.page.locator(".fm-sheet")).toHaveCount(1);
});

test("the GM sees the odds of an attack, and can answer for a player with a skill of their choosing", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  await skillOn(await gm.openSheet(await bringIn(table, "opposition", "Gunman")), "Shoot").click();
  await panelOf(gm).getByLabel("Target").selectOption(VINNIE);
  await expect(panelOf(gm).getByRole("listitem")).toHaveText([/No damage\s*58%/, /2 damage\s*42%/]);
  await nextDice(table, 2, 0);
  await panelOf(gm).getByLabel("Target").press("Enter");

  await gm.lastCard().getByLabel("Allow another skill").selectOption("Deceit");
  await expect(button(player1.lastCard(), "Defend with Deceit +4")).toBeVisible();
  await gm.lastCard().getByLabel("+1 for a chip").check();
  await button(gm.lastCard(), "Defend with Deceit +5").click();
  await expectEverywhere(table, vinnie, { grit: 4, chips: 4 });
});

test("a defense can be rolled from the sheet, or left to roll itself", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  const sheet = await player1.openSheet(vinnie);
  await nextDice(table, 0, 0, 2, 0);
  const shot = await api(gm, "roll", voss, "shoot", { targets: [vinnie] });
  await expect(cardOf(player1, shot)).toBeVisible();
  await skillOn(sheet, "Athletics").click({ modifiers: ["Shift"] });
  await expect(cardOf(gm, shot)).toContainText("1 Grit damage");

  await sheet.getByLabel("Always defend automatically").check();
  await table.settled();
  const lie = await api(gm, "roll", voss, "deceit", { targets: [vinnie] });
  await expectEverywhere(table, vinnie, { grit: 3, resolve: 0, statuses: ["broken"] });
  await expect(button(await unfolded(cardOf(player1, lie)), "Reroll for a chip")).toBeVisible();
});

test("Physique asks which pool, even on a shift-click", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const { actorUuid: voss } = await table.gm.dropActor("opposition", "Dr. Voss");
  await edit(table, kit, { "system.skills.physique": 1 });
  await player1.target("Dr. Voss");
  await skillOn(await player1.openSheet(kit), "Physique").click({ modifiers: ["Shift"] });
  await button(panelOf(player1), "Roll").click();
  await expectTold(player1, /physical or mental/);
  await nextDice(table, 4, 0);
  await panelOf(player1).getByLabel("Mental").check();
  await button(panelOf(player1), "Roll").click();
  await expectEverywhere(table, voss, { grit: 4, resolve: 4 });
  await expect(table.gm.lastCard()).toContainText("Resolve goes from 6 to 4");
  await expect(player1.lastCard()).toContainText("2 Resolve damage");
  await expect(player1.lastCard()).not.toContainText("goes from");
});

test("a player can pick only opposition that is in view", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await bringIn(table, "opposition", "The Hum");
  await skillOn(await player1.openSheet(kit), "Shoot").click();
  const choices = panelOf(player1).getByLabel("Target").getByRole("option");
  await expect(choices).toHaveText(["Nobody"]);
  await edit(table, voss, { "system.secret": false });
  await expect(choices).toHaveText(["Nobody", "Dr. Voss"]);
  await gm.dropActor("opposition", "Gunmen");
  await edit(table, (await gm.dropActor("opposition", "Gunman")).tokenUuid, { hidden: true });
  await expect(choices).toHaveText(["Nobody", "Gunmen (4 standing)"]);
});
