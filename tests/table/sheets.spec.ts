import { expect, test } from "./driver";
import { answerDialog, bringIn, button, edit, expectEverywhere, expectTold, KIT, skillOn, VINNIE } from "./play";

test("a new actor of each type has the right token, and a sheet in both modes", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  for (const [type, actorLink, disposition, grit] of [
    ["hero", true, 1, 3],
    ["mook", false, -1, 4],
    ["antagonist", true, -1, 5],
    ["horror", true, -1, 8],
  ]) {
    const made = await table.gm.page.evaluate(async (type) => {
      const actor = await Actor.implementation.create({ name: `New ${type}`, type });
      return { token: actor.toObject().prototypeToken, grit: actor.system.grit };
    }, type);
    expect(made).toMatchObject({
      token: { actorLink, disposition, bar1: { attribute: "grit" } },
      grit: { value: grit, max: grit },
    });
    const sheet = await table.gm.openSheet(`New ${type}`);
    await expect(sheet.locator("[name^='system.skills']")).toHaveCount(0);
    await button(sheet, "Edit").click();
    await sheet.getByRole("combobox", { name: "Shoot" }).selectOption("Fair (+2)");
    await table.settled();
    await button(sheet, "Done").click();
    await expect(skillOn(sheet, "Shoot")).toHaveAccessibleName("Shoot, Fair (+2)");
    await table.gm.closeWindows();
  }
});

test("pools are clickable, follow the skills, and keep their damage", async ({ openTable }) => {
  const table = await openTable();
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const sheet = await table.player1.openSheet(vinnie);
  const grit = sheet.getByRole("group", { name: "Grit" });
  await button(grit, "Set Grit to 2").click();
  await expect(grit).toContainText("2/4");
  await button(sheet, "Edit").click();
  await sheet.getByRole("combobox", { name: "Physique" }).selectOption("Great (+4)");
  await expect(grit).toContainText("4/6");
  await expect(sheet).toContainText("Skills at +4: 2, where a hero usually has 1.");
  await button(grit, "Set Grit to 1").click();
  await button(grit, "Set Grit to 0").click();
  await expectEverywhere(table, vinnie, { grit: 0, statuses: ["out"] });
  await button(grit, "Set Grit to 6").click();
  await expectEverywhere(table, vinnie, { grit: 6, statuses: [] });
});

test("a mook group that grows keeps its losses", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await edit(table, gunmen, { "system.grit.value": 3 });
  const sheet = await table.gm.openSheet(gunmen);
  await button(sheet, "Edit").click();
  await sheet.getByLabel("Maximum").fill("8");
  await sheet.getByLabel("Maximum").press("Tab");
  await expect(sheet).toContainText("7/8");
  await expect(sheet).toContainText("Actions each round: 2");
});

test("one control hands a hero from player to player", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const kit = await bringIn(table, "heroes", KIT);
  const control = (await table.gm.openSheet(kit)).getByLabel("Player");
  const holders = () =>
    table.gm.page.evaluate((uuid) => {
      const names = (holds) => game.users.filter((user) => !user.isGM && holds(user)).map((user) => user.name);
      return [
        names((user) => fromUuidSync(uuid).testUserPermission(user, "OWNER")),
        names((user) => user.character?.uuid === uuid),
      ];
    }, kit);
  for (const [choice, expected] of [
    ["Player 1", ["Player 1"]],
    ["Player 2", ["Player 2"]],
    ["Nobody", []],
  ]) {
    await control.selectOption(choice);
    await expect.poll(holders).toEqual([expected, expected]);
  }
});

test("a limited viewer sees only name and portrait; an observer cannot roll or read a villain's motives", async ({
  openTable,
}) => {
  const table = await openTable();
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await edit(table, voss, { ownership: { default: 1 } });
  const sheet = await table.player1.openSheet(voss);
  const content = sheet.locator(".window-content");
  await expect(content).toHaveText("Dr. Voss");
  await expect(content.locator("img")).toHaveAttribute("src", /dr-voss/);
  await edit(table, voss, { ownership: { default: 2 } });
  await expect(skillOn(sheet, "Deceit")).toBeDisabled();
  await expect(content).not.toContainText("Wants");
  await edit(table, voss, { ownership: { default: 1 } });
  await expect(content).toHaveText("Dr. Voss");
});

test("a Knack is added, written and deleted from the sheet", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const sheet = await player1.openSheet(await bringIn(table, "heroes", KIT, "Player 1"));
  await button(sheet, "Edit").click();
  await button(sheet, "Add a Knack").click();
  const knack = player1.page.locator(".fm-knack-sheet");
  await knack.getByLabel("Name").fill("Dead <Eye>");
  await knack.getByLabel("Name").press("Tab");
  await table.settled();
  await knack.getByLabel("Shape").selectOption("+2");
  await table.settled();
  await knack.getByRole("combobox", { name: "Skill" }).selectOption("Shoot");
  await table.settled();
  await knack.getByLabel("Applies").fill("from a cockpit");
  await knack.getByLabel("Applies").press("Tab");
  await expect(sheet.getByRole("listitem", { name: "Dead <Eye>" })).toContainText("Shoot, from a cockpit");
  await button(knack, "Close").click();
  await button(sheet, "Delete Dead <Eye>").click();
  await answerDialog(player1, "Delete Knack");
  await expect(sheet.getByRole("listitem")).toHaveCount(3);
});

test("a chip from the GM does not disturb a player who is typing", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const sheet = await player1.openSheet(kit);
  await button(sheet, "Edit").click();
  await sheet.getByLabel("Calling").fill("Air ace");
  await player1.page.keyboard.press("Home");
  await edit(table, kit, { "system.chips": 6 });
  await expect(sheet.getByRole("img", { name: "6 chips" })).toBeVisible();
  await player1.page.keyboard.type("Ex-");
  await player1.page.keyboard.press("Tab");
  await expect.poll(() => table.gm.page.evaluate((uuid) => fromUuidSync(uuid).system.calling, kit)).toBe("Ex-Air ace");
});

test("every ready-made hero fits a 1366×768 screen, and opens from the compendium without a write", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const uuids = await gm.page.evaluate(async () =>
    (await game.packs.get("field-manual-1931.heroes").getDocuments()).map((hero) => hero.uuid),
  );
  expect(uuids).toHaveLength(8);
  for (const uuid of uuids) {
    const sheet = await gm.openSheet(uuid);
    await gm.page.evaluate(() => document.fonts.ready);
    await expect(sheet.getByRole("listitem")).toHaveCount(3);
    for (const part of await sheet.locator(".fm-knack, .fm-rung, .fm-pool, .fm-purse").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await gm.closeWindows();
  }
  await gm.page.evaluate(async (uuid) => game.system.api.roll(await fromUuid(uuid), "nerve"), uuids[0]);
  await expectTold(gm, /still in a compendium/);
  expect(
    table.writes.filter(({ documentName, entries }) => documentName !== "Setting" && entries[0].type !== "welcome"),
  ).toEqual([]);
});
