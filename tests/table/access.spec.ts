import { violationsIn } from "./axe";
import { expect, test } from "./driver";
import { houseTour } from "./house/tour";
import {
  api,
  barOf,
  bringIn,
  button,
  dockOf,
  expectEverywhere,
  KIT,
  nextDice,
  panelOf,
  readApi,
  slipsOf,
  useTool,
} from "./play";
import { tour } from "./tour";

test("axe finds no violation on any sheet, card, panel or window, in either theme @long", async ({ openTable }) => {
  test.setTimeout(600_000);
  const found = [];
  await tour(await openTable(), async (...screen) => found.push(...(await violationsIn(...screen))));
  expect(found).toEqual([]);
});

test("axe finds no violation on the house rules' screens, in either theme @long", async ({ openTable }) => {
  test.setTimeout(600_000);
  const found = [];
  await houseTour(await openTable(), async (...screen) => found.push(...(await violationsIn(...screen))));
  expect(found).toEqual([]);
});

test("axe finds no violation on any journal page, in either theme @long", async ({ openTable }) => {
  test.setTimeout(600_000);
  const { gm } = await openTable({ users: ["gm"] });
  await gm.importAdventure();
  const journals = await gm.page.evaluate(async () => {
    return [...(await game.packs.get("field-manual-1931.rules").getDocuments()), ...game.journal].map(
      ({ uuid }) => uuid,
    );
  });
  expect(journals.length).toBeGreaterThan(3);
  // Tall enough that no page is scrolled out of axe's sight.
  await gm.page.addStyleTag({
    content:
      ".application, .application .window-content { position: static !important; height: auto !important; max-height: none !important }",
  });
  const found = [];
  for (const uuid of journals) {
    await gm.closeWindows();
    found.push(...(await violationsIn(gm, uuid, await gm.openSheet(uuid))));
  }
  expect(found).toEqual([]);
});

/** Presses Tab until the control has the focus, and then Enter. */
async function byKeyboard({ page }, control, key = "Enter") {
  await expect(control).toBeVisible();
  for (let presses = 0; !(await control.evaluate((element) => element.matches(":focus"))); presses++) {
    if (presses > 300) throw new Error(`The keyboard cannot reach ${control}.`);
    await page.keyboard.press("Tab");
  }
  if (key) await page.keyboard.press(key);
}

test("a fight can be played by keyboard from the sheet, the tracker and the chat too, and every result is spoken", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable();
  const { gm, player1 } = table;
  // Foundry's own buttons lie on the way, and from those it takes Tab to mean the next token.
  for (const { page } of [gm, player1]) await page.evaluate(() => game.keybindings.set("core", "cycleView", []));
  const spoken = (seat) => seat.page.locator(".fm-unseen[aria-live=polite]");
  const form = await useTool(gm, "Zones and features");
  for (const [index, name] of ["Pier", "Shed"].entries()) await form.getByLabel(`Zone ${index + 1}`).fill(name);
  await button(form, "Save").click();
  const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen", { x: 800, y: 360 });

  await byKeyboard(player1, button(player1.page.getByRole("listitem", { name: KIT }), "Play this hero"));
  const sheet = player1.page.locator(".fm-sheet");
  await byKeyboard(gm, button(barOf(gm), "Start session"));
  await byKeyboard(gm, button(gm.page, "Put the party on the scene"));
  await expect(gm.token(KIT)).toBeVisible();
  await byKeyboard(gm, button(gm.page, "Start a fight"));
  const kit = await player1.page.evaluate(() => game.user.character.uuid);

  await byKeyboard(player1, button(await player1.tracker(), `Move ${KIT} from Pier`));
  await byKeyboard(player1, button(player1.page.locator(".fm-form"), "Move"));
  await expect.poll(() => readApi(player1, "zoneOf", kit)).toBe("Shed");

  const attack = async (seat, target) => {
    await byKeyboard(seat, panelOf(seat).getByLabel("Target"), target[0]);
    await expect(panelOf(seat).getByLabel("Target").locator(":checked")).toContainText(target);
    await seat.page.keyboard.press("Enter");
  };
  await nextDice(table, 1, 0, 2, -1, 4, 4, 0);
  await byKeyboard(player1, button(sheet, "Shoot, Good (+3)"));
  await attack(player1, "Gunmen");
  await expect(spoken(player1)).toContainText(
    /The dice show plus, blank, blank, and blank, for a total of Great \(\+4\).*2 Grit damage/,
  );

  await byKeyboard(gm, button(await gm.tracker(), "Attack"));
  await attack(gm, KIT);
  await expect(spoken(player1)).toContainText(`${KIT} must defend`);
  await byKeyboard(player1, button(slipsOf(player1), "Defend with Athletics"));
  await expect(spoken(player1)).toContainText("Grit goes from 5 to 3.");
  await player1.page.keyboard.press("Shift+L");
  await expect(
    player1
      .lastCard()
      .locator(":focus")
      .or(player1.lastCard().and(player1.page.locator(":focus"))),
  ).toHaveCount(1);
  await byKeyboard(player1, button(player1.lastCard(), "Reroll"));
  await expect(spoken(player1)).toContainText("No damage");

  await byKeyboard(gm, button(dockOf(gm), "Next round"));
  await byKeyboard(player1, button(sheet, "Shoot, Good (+3)"));
  await attack(player1, "Gunmen");
  await expectEverywhere(table, gunmen, { grit: 0 });
  await expect(barOf(player1).getByRole("status")).toContainText("The enemy is beaten");
});

test("text, focus and caret survive a chip from the GM", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await nextDice(table, 0);
  const card = await api(player1, "roll", kit, "pilot", { action: "setup", difficulty: 0 });
  const sheet = await player1.openSheet(kit);
  await button(sheet, /^Edit$/).click();
  const fields = [
    sheet.getByLabel("Calling"),
    player1.chat.locator(`[data-message-id="${card}"]`).getByLabel("Setup's name"),
  ];
  for (const [index, field] of fields.entries()) {
    await field.fill("Stunt ot");
    for (const key of ["ArrowLeft", "ArrowLeft", "p"]) await player1.page.keyboard.press(key);
    await api(gm, "giveChips", kit, 1);
    await expect(sheet.getByRole("img", { name: `${6 + index} chips` })).toBeVisible();
    await player1.page.keyboard.type("il");
    await expect(field).toHaveValue("Stunt pilot");
  }
});

test("with reduced motion, nothing of the system's moves", async ({ openTable }) => {
  const table = await openTable();
  const { page } = table.player1;
  const sheet = await table.player1.openSheet(await bringIn(table, "heroes", KIT, "Player 1"));
  // As Foundry's own styles do.
  await page.addStyleTag({ content: "@layer host { button { transition: all 0.5s } }" });
  const duration = () =>
    button(sheet, "Full defense").evaluate((element) => getComputedStyle(element).transitionDuration);
  expect(await duration()).toBe("0.5s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe("0s");
});
