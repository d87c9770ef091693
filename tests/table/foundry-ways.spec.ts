// Where Foundry does something other than the obvious. docs/dev/foundry.md has the evidence.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  dockOf,
  expectPile,
  expectTold,
  GENERATIONS,
  KIT,
  nextDice,
  pilesOf,
  useTool,
} from "./play";

const combatsOf = (seat) =>
  seat.page.evaluate(() =>
    game.combats.map(({ started, active, combatants }) => ({ started, active, size: combatants.size })),
  );

for (const generation of GENERATIONS) {
  test(`V${generation}: an encounter made with Foundry's own buttons, which link it to no scene, is the fight`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation, users: ["gm"] });
    const { gm } = table;
    await gm.dropActor("heroes", KIT);
    await gm.dropActor("opposition", "Gunmen");
    await gm.addToCombat(KIT);
    expect(await gm.page.evaluate(() => game.combat.scene)).toBeNull();

    await useTool(gm, "Start a fight");
    await expect.poll(() => combatsOf(gm)).toEqual([{ started: true, active: true, size: 2 }]);
    await gm.notifications();
    await useTool(gm, "Start a fight");
    await expectTold(gm, /already under way/);
    expect(await combatsOf(gm)).toHaveLength(1);
  });
}

test("a new fight comes into view ahead of an empty encounter and one prepared for another scene", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { tokenUuid } = await gm.dropActor("heroes", KIT);
  await gm.dropActor("opposition", "Gunmen");
  await gm.page.evaluate(async (uuid) => {
    const token = await fromUuid(uuid);
    const elsewhere = await Scene.create({ name: "Elsewhere", tokens: [token.toObject()] });
    await Combat.create({ active: true });
    await Combat.create({ combatants: [{ sceneId: elsewhere.id, tokenId: token.id, actorId: token.actorId }] });
  }, tokenUuid);

  await useTool(gm, "Start a fight");
  await expect(dockOf(gm).getByRole("status")).toContainText("Round 1");
  await table.settled();
  expect(await combatsOf(gm)).toEqual([
    { started: false, active: false, size: 0 },
    { started: false, active: false, size: 1 },
    { started: true, active: true, size: 2 },
  ]);
});

test("Tab and Space work on the system's buttons, though Foundry has its own uses for both", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { keyboard } = gm.page;
  const kit = await bringIn(table, "heroes", KIT);
  const [portrait, give] = [0, 1].map((index) => pilesOf(gm).getByRole("button").nth(index));
  await portrait.focus();
  await keyboard.press("Tab");
  await expect(give).toBeFocused();
  await keyboard.press("Space");
  await expectPile(gm, KIT, 6);

  // Style puts a button on the card.
  await nextDice(table, 0);
  await api(gm, "roll", kit, "pilot", { difficulty: 0 });
  await table.settled();
  for (const key of ["Shift+L", "Shift+G"]) {
    await keyboard.press(key);
    const first = await gm.page.locator(key === "Shift+L" ? ".fm-card :focus" : ".fm-desk :focus").elementHandle();
    await keyboard.press("Tab");
    expect(await first.evaluate((element) => element.matches(":focus")), key).toBe(false);
    await gm.page.evaluate(() => document.activeElement.blur());
  }
});

test("after a click with the mouse, Space is still Foundry's pause key and presses nothing again", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  await bringIn(table, "heroes", KIT);
  await button(pilesOf(gm), `Give ${KIT} a chip`).click();
  await expectPile(gm, KIT, 6);
  await gm.page.keyboard.press("Space");
  await table.settled();
  await expectPile(gm, KIT, 6);
});

test("a hero dropped on the map a second time is not imported at all, whichever way Foundry would do it", async ({
  openTable,
}) => {
  const { gm } = await openTable({ users: ["gm"] });
  const first = await gm.dropActor("heroes", KIT);
  await gm.page.evaluate(
    () => (game.actors.fromCompendium = () => reportError(new Error("The hero was imported again."))),
  );
  await gm.notifications();
  expect((await gm.dropActor("heroes", KIT)).actorUuid).toBe(first.actorUuid);
  await expectTold(gm, /already in this world/);
});
