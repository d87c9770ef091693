import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  edit,
  formOf,
  nextDice,
  panelOf,
  pilesOf,
  rowOf,
  skillOn,
  dockOf,
  useTool,
  VINNIE,
} from "./play";

const ODD = `~ Dr. O'Hara_"K." <b>梁</b> {{x}} @UUID[y]`;

test("an odd name shows literally on an actor, a Knack, a Setup, a zone and a clock, and can be changed", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const form = await useTool(gm, "Zones and features");
  for (const label of ["Zone 1", "Features, one on each line", "Enemy's objective"])
    await form.getByLabel(label).fill(ODD);
  await button(form, "Save").click();
  const hero = await bringIn(table, "heroes", VINNIE, "Player 1");
  const { tokenUuid } = await gm.dropActor("heroes", VINNIE);
  const knack = await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("I Know a Guy").uuid, hero);
  for (const uuid of [hero, tokenUuid]) await edit(table, uuid, { name: ODD });
  await edit(table, knack, { name: ODD, "system.question": true });
  await api(gm, "addClock", ODD);
  await useTool(gm, "Start a fight");

  await button(player1.lastCard(), ODD).click();
  await expect(panelOf(player1).getByLabel("Setup's name")).toHaveValue(ODD);
  await panelOf(player1).getByLabel("Fair (+2)").check();
  await nextDice(table, 0);
  await button(panelOf(player1), /^Roll$/).click();
  await button(player1.chat.getByRole("group", { name: "Who gets the +2?" }), ODD).click();
  await expect(gm.lastCard()).toContainText(`The +2 goes to ${ODD}: ${ODD}`);
  const sheet = await player1.openSheet(hero);
  await button(sheet, `Use ${ODD}`).click();
  await formOf(player1).getByLabel("Question").fill(ODD);
  await button(formOf(player1), /^Ask/).click();
  await gm.lastCard().getByLabel("Answer").fill(ODD);
  await button(gm.lastCard(), "Answer, and file it").click();
  await expect(await gm.openJournal("Established facts")).toContainText(`Asked by ${ODD}, with ${ODD}.`);
  await skillOn(sheet, "Shoot").click();
  await expect(panelOf(player1)).toContainText(`Use Setup: ${ODD}`);
  for (const place of [sheet, pilesOf(player1), dockOf(player1), player1.page.locator("#board")])
    await expect(place).toContainText(ODD);
  await expect(rowOf(await gm.tracker(), ODD)).toContainText(`+2 ${ODD}`);
  for (const { page } of table.seats) {
    await expect(page.locator("b", { hasText: /^梁$/ })).toHaveCount(0);
    await expect(page.locator(".content-link")).toHaveCount(0);
  }

  await gm.closeWindows();
  await (await useTool(gm, "Zones and features")).getByLabel("Zone 1").fill("The yard");
  await button(formOf(gm), "Save").click();
  await expect(player1.page.locator("#board")).toContainText("The yard");
  const own = await gm.openSheet(hero);
  await button(own, `Remove ${ODD}`).click();
  await button(own, /^Edit$/).click();
  await button(own, `Delete ${ODD}`).click();
  await answerDialog(gm, "Delete Knack");
  await own.getByLabel("Name").fill("Plain Jane");
  await own.getByLabel("Name").press("Tab");
  await expect(sheet).not.toContainText("Hara");
});
