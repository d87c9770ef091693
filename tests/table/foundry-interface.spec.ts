// Foundry's sidebar, keys, tokens and windows. docs/dev/foundry.md has the evidence.
import { expect, test } from "./driver";
import { api, bringIn, button, dialogOf, dockOf, GENERATIONS, KIT, panelOf, skillOn, slipOf } from "./play";

test("a new world's welcome is in view, although the sidebar starts collapsed", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"], sidebarShut: true });
  await expect(button(slipOf(gm, "Welcome"), "Import an adventure")).toBeInViewport();
});

test("T targets while the roll panel is open and after a quick roll, Escape closes the panel, and Delete stays in it", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { keyboard } = gm.page;
  const kit = await bringIn(table, "heroes", KIT);
  await gm.dropActor("opposition", "Gunmen", { x: 900, y: 600 });
  const targets = () => gm.page.evaluate(() => game.user.targets.size);
  const pressT = async () => {
    await gm.page.addStyleTag({ content: ".application { pointer-events: none }" });
    await gm.token("Gunmen").hover();
    await keyboard.press("t");
    await gm.page.addStyleTag({ content: ".application { pointer-events: auto }" });
  };
  const sheet = await gm.openSheet(kit);
  await skillOn(sheet, "Pilot").click({ modifiers: ["Shift"] });
  await expect(gm.lastCard()).toContainText("Pilot");
  await pressT();
  expect(await targets()).toBe(1);

  await gm.select("Gunmen");
  await skillOn(sheet, "Shoot").click();
  await expect(panelOf(gm).locator(":focus")).toHaveCount(1);
  await pressT();
  expect(await targets()).toBe(0);
  await keyboard.press("Delete");
  await keyboard.press("Escape");
  await expect(panelOf(gm)).toHaveCount(0);
  await expect(sheet).toBeVisible();
  await table.settled();
  await expect(gm.token("Gunmen")).toBeVisible();
});

for (const generation of GENERATIONS) {
  test(`V${generation}: a token leaves no trail in a fight, and its menu has only this game's statuses`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation, users: ["gm"] });
    const { gm } = table;
    await gm.dropActor("heroes", KIT);
    await gm.dropActor("opposition", "Gunmen");
    await api(gm, "startFight");
    await gm.moveToken(KIT, { x: 700, y: 600 });
    await expect(gm.page.locator(".token-ruler")).toHaveCount(0);
    await gm.token(KIT).dispatchEvent("contextmenu");
    const menu = gm.page.getByRole("group", { name: "Token menu" });
    await expect(menu).toContainText(/Out.*Broken/s);
    await expect(menu).not.toContainText(/Dead|Prone/);
  });
}

test("V14: the roll panel and a dialog open beside a detached sheet", async ({ openTable }) => {
  const table = await openTable({ generation: 14, users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await gm.openSheet(kit);
  const [page] = await Promise.all([
    gm.page.waitForEvent("popup"),
    gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.detachWindow()), kit),
  ]);
  await skillOn(page, "Pilot").click();
  await button(panelOf({ page }), /^Roll$/).click();
  await expect(gm.lastCard()).toContainText(`${KIT}: Pilot`);
  await button(page, /^Edit$/).click();
  await button(page, /^Delete /)
    .first()
    .click();
  await expect(dialogOf({ page })).toContainText("Delete Knack");
});

test("a world setting is read from Foundry only once between changes", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await api(gm, "roll", kit, "pilot");
  await table.settled();
  await gm.page.evaluate(() => {
    const { get } = game.settings;
    window.read = [];
    game.settings.get = (scope, key) => {
      // The dock's place is kept by the browser, and is quick to read.
      if (scope === game.system.id && key !== "dock") window.read.push(key);
      return get.call(game.settings, scope, key);
    };
  });
  await api(gm, "roll", kit, "pilot");
  await table.settled();
  expect(await gm.page.evaluate(() => window.read)).toEqual([]);
  await api(gm, "addClock", "The tide");
  await expect(dockOf(gm)).toContainText("The tide");
  expect(await gm.page.evaluate(() => window.read)).toContain("clocks");
});
