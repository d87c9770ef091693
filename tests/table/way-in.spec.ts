// How a player gets a hero, and what they find first.
import { expect, test } from "./driver";
import {
  api,
  barOf,
  bringIn,
  button,
  DEZ,
  drawerOf,
  expectEverywhere,
  expectTold,
  KIT,
  sendRaw,
  skillOn,
  slipsOf,
  useTool,
  VINNIE,
} from "./play";

const chooserOf = (seat) => seat.page.locator(".fm-chooser");

test("a player makes a hero with a portrait, and the GM does nothing", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  await button(chooserOf(player1), "Make my own").click();
  const builder = player1.page.locator(".fm-builder");
  await builder.getByLabel("Name", { exact: true }).fill("Nell Tarrant");
  await builder.getByRole("radio", { name: /beret/ }).check();
  const ratings = {
    Investigate: 4,
    Empathy: 3,
    Nerve: 3,
    Athletics: 2,
    Prowl: 2,
    Shoot: 2,
    Lore: 1,
    Charm: 1,
    Pilot: 1,
    Deceit: 1,
  };
  for (const [skill, rating] of Object.entries(ratings)) {
    await skillOn(builder.getByRole("group", { name: "All skills" }), skill).press(String(rating));
  }
  for (const index of [0, 1, 2])
    await button(builder, /^Take /)
      .nth(index * 2)
      .click();

  // With no GM to referee, nothing is made and nothing is lost.
  await table.gm.leave();
  await builder.locator("[data-action=save]").click();
  await expectTold(player1, /GM/);
  const gm = await table.join("gm");
  await builder.locator("[data-action=save]").click();

  await expect(player1.page.locator(".fm-sheet")).toContainText("Nell Tarrant");
  await expect(chooserOf(player1)).toHaveCount(0);
  await expect(skillOn(barOf(player1), "Investigate")).toBeAttached();
  const heroes = await gm.page.evaluate(() =>
    game.actors.map(({ id, name, img, items, prototypeToken }) => ({
      names: [name, prototypeToken.name],
      art: [img, prototypeToken.texture.src].map((path) => path.split("assets/")[1]),
      knacks: items.size,
      isTheirs: game.users.getName("Player 1").character?.id === id,
    })),
  );
  expect(heroes).toEqual([
    {
      names: ["Nell Tarrant", "Nell Tarrant"],
      art: ["portraits/reporter.svg", "tokens/reporter.svg"],
      knacks: 3,
      isTheirs: true,
    },
  ]);
  const second = await sendRaw(player1, { type: "gmTask", name: "ownHero", subject: "a".repeat(16) });
  expect(JSON.stringify(second)).toContain("oneHeroEach");
});

test("a claimed hero's sheet replaces the one that was being read, and its Knacks can be shown and dragged", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const entry = chooserOf(player1).getByRole("listitem", { name: KIT });
  const sheet = player1.page.locator(".fm-sheet");
  await entry.locator(".fm-cast-portrait").click();
  await expect(sheet).toBeVisible();
  await button(entry, "Play this hero").press("Enter");
  await expect(button(sheet, "Show Any Landing You Walk Away From in chat")).toBeVisible();
  await expect(sheet).toHaveCount(1);
  await expect(button(sheet, "Work a ritual")).toHaveCount(0);

  await button(sheet, "Show Any Landing You Walk Away From in chat").click();
  await expect(gm.lastCard()).toContainText("Only shown, and not used.");
  const kit = await player1.page.evaluate(() => game.user.character.uuid);
  await expectEverywhere(table, kit, { chips: 5 });

  await player1.closeWindows();
  await button(barOf(player1), "Knacks").click();
  await player1.dragToHotbar(drawerOf(player1).getByRole("listitem", { name: "Any Landing" }), 1);
  await player1.runHotbar(1);
  await expectEverywhere(table, kit, { chips: 4 });
  expect(await api(player1, "showKnack", kit, "Born in a Squall")).toBe(
    await gm.lastCard().getAttribute("data-message-id"),
  );
});

test("Everyone ticks the whole party, and follows the ticks", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  for (const name of [KIT, DEZ, VINNIE]) await bringIn(table, "heroes", name);
  const form = await useTool(gm, "Ask for a roll");
  await form.getByLabel("Everyone").check();
  await form.getByLabel(DEZ).uncheck();
  await expect(form.getByLabel("Everyone")).not.toBeChecked();
  await form.getByLabel("Everyone").check();
  await button(form, /^Ask$/).click();
  await expect(slipsOf(gm).filter({ hasText: "Roll" })).toHaveCount(3);
});
