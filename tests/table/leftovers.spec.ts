// Nothing outlives the scene or the world that it belongs to.
import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  cardOf,
  closeSession,
  dialogOf,
  edit,
  expectEverywhere,
  KIT,
  readApi,
  switchOn,
  useTool,
} from "./play";

const ownCompendium = (gm) =>
  gm.page.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    await CompendiumCollection.createCompendium({ name: "cast", label: "Our cast", type: "Actor" });
  });

test("a hero who is exported, or put in a compendium, arrives without the last world's Setups and concessions", async ({
  openTable,
}) => {
  const first = await openTable({ users: ["gm"] });
  await switchOn(first, "conceding");
  const kit = await bringIn(first, "heroes", KIT);
  await api(first.gm, "giveSetup", kit, "Smoke");
  await api(first.gm, "concede", kit, "I go quietly.");
  await button(first.gm.lastCard(), "Accept").click();
  await expectEverywhere(first, kit, { chips: 7 });
  await api(first.gm, "endAct");
  await expectEverywhere(first, kit, { statuses: [] });
  const file = await first.gm.page.evaluate((uuid) => ({ ...fromUuidSync(uuid).toObject(), _stats: {} }), kit);

  const table = await openTable({ users: ["gm"] });
  await switchOn(table, "conceding");
  await ownCompendium(table.gm);
  const copies = await table.gm.page.evaluate(async (file) => {
    const imported = await Actor.create({ name: "Blank", type: "hero" });
    await imported.importFromJSON(JSON.stringify(file));
    const { id } = await Actor.create(file, { pack: "world.cast" });
    return [imported.uuid, (await game.actors.importFromCompendium(game.packs.get("world.cast"), id)).uuid];
  }, file);
  for (const uuid of copies) {
    await expectEverywhere(table, uuid, { chips: 7, statuses: [] });
    expect(await readApi(table.gm, "setups", uuid)).toEqual([]);
  }
});

test("a hero in the world's own compendium makes a new actor each time", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  await ownCompendium(gm);
  await gm.page.evaluate(async () => {
    const { id } = await Actor.create({ name: "A sailor", type: "hero" }, { pack: "world.cast" });
    for (let copy = 0; copy < 2; copy++) await game.actors.importFromCompendium(game.packs.get("world.cast"), id);
  });
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(2);
});

test("healing the copy of a broken hero leaves the original's bad choice alone", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await edit(table, kit, { "system.resolve.value": 0 });
  await expect(gm.lastCard()).toContainText("A bad choice");

  const copy = await gm.page.evaluate(async (uuid) => {
    const source = fromUuidSync(uuid).toObject();
    return (await Actor.create({ ...source, name: "Her twin", _stats: { duplicateSource: uuid } })).uuid;
  }, kit);
  await edit(table, copy, { "system.resolve.value": 4 });
  await expectEverywhere(table, copy, { statuses: [] });
  await expectEverywhere(table, kit, { statuses: ["broken"] });
  const hers = table.savedWorld().ChatMessage.filter(({ system }) => system.who?.uuid === kit);
  expect(hers).toMatchObject([{ type: "breaking", system: { state: "open" } }]);
});

for (const ending of ["End scene", "End act", "Close session"]) {
  test(`${ending} offers to end the fight, the clock and the card that were left on another map`, async ({
    openTable,
  }) => {
    const table = await openTable();
    const { gm, player1 } = table;
    const kit = await bringIn(table, "heroes", KIT, "Player 1");
    await gm.dropActor("heroes", KIT);
    const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen");
    await api(gm, "startFight");
    for (const name of ["The tide", "The long game"]) await api(gm, "addClock", name);
    const attack = await api(gm, "roll", gunmen, "shoot", { targets: [kit] });
    await gm.page.evaluate(async () => void (await Scene.create({ name: "The hotel" })));
    await gm.openScene("The hotel");

    await (ending === "Close session" ? closeSession(table) : useTool(gm, ending));
    await expect(dialogOf(gm)).toContainText(new RegExp(`End the fight on.*The tide.*${KIT} must defend`, "s"));
    await dialogOf(gm).getByLabel("The long game").uncheck();
    await answerDialog(gm, ending);
    await expect.poll(() => gm.page.evaluate(() => game.combats.size)).toBe(0);
    expect(await readApi(gm, "clocks")).toMatchObject([{ name: "The long game" }]);
    await expect(cardOf(player1, attack).locator("[data-click=defend]")).toHaveCount(0);
  });
}
