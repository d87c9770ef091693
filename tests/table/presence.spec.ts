// Who is here, and who they seem to be.
import { expect, test } from "./driver";
import { api, bringIn, button, DEZ, edit, formOf, KIT, panelOf, rowOf, skillOn, dockOf, useTool, VINNIE } from "./play";

async function kitOnTheMap(openTable) {
  const table = await openTable();
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await table.gm.dropActor("heroes", KIT);
  return { table, kit, gm: table.gm, player: table.player1 };
}

test("players see a disguised villain by his token's name, everywhere", async ({ openTable }) => {
  const { table, kit, gm, player } = await kitOnTheMap(openTable);
  const voss = await gm.dropActor("opposition", "Dr. Voss");
  await edit(table, voss.tokenUuid, { name: "Night Porter" });
  await api(gm, "startFight");
  await api(gm, "roll", voss.actorUuid, "deceit", { targets: [kit] });
  await skillOn(await player.openSheet(kit), "Shoot").click();
  await panelOf(player).getByLabel("Attack", { exact: true }).check();
  await panelOf(player).getByLabel("Target").selectOption("Night Porter");
  await expect(player.lastCard()).toContainText(`Night Porter vs. ${KIT}`);
  for (const place of [player.chat, panelOf(player), dockOf(player), await player.tracker()])
    await expect(place).not.toContainText("Voss");
});

test("a token's name follows its actor's, unless it was named otherwise", async ({ openTable }) => {
  const { table, kit, gm, player } = await kitOnTheMap(openTable);
  const voss = await gm.dropActor("opposition", "Dr. Voss");
  await edit(table, voss.tokenUuid, { name: "Night Porter" });
  await api(gm, "startFight");
  await edit(table, voss.actorUuid, { name: "Baron Voss" });
  const sheet = await player.openSheet(kit);
  await button(sheet, /^Edit$/).click();
  await sheet.getByLabel("Name").fill("Zoë");
  await sheet.getByLabel("Name").press("Tab");
  const names = () => gm.page.evaluate(() => canvas.scene.tokens.map(({ name }) => name));
  await expect.poll(names).toEqual(["Zoë", "Night Porter"]);
  await expect(await gm.tracker()).not.toContainText(KIT);
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).prototypeToken.name, kit)).toBe("Zoë");
});

test("two groups of one name are numbered alike in every list, and keep their numbers", async ({ openTable }) => {
  const { table, kit, gm, player } = await kitOnTheMap(openTable);
  const first = await gm.dropActor("opposition", "Gunmen");
  const second = await gm.dropActor("opposition", "Gunmen");
  await api(gm, "startFight");
  await expect(await useTool(gm, "Give a Setup")).toContainText(/Gunmen 1.*Gunmen 2/s);
  await api(player, "roll", kit, "charm", { targets: [second.actorUuid] });
  await expect(player.lastCard()).toContainText("vs. Gunmen 2");
  await expect(await player.tracker()).toContainText(/Gunmen 1.*Gunmen 2/s);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), first.tokenUuid);
  await table.settled();
  await expect(rowOf(await player.tracker(), "Gunmen 2")).toBeVisible();
});

test("a foe who is unhidden, or placed, in the middle of a fight is in it", async ({ openTable }) => {
  const { table, gm, player } = await kitOnTheMap(openTable);
  const { tokenUuid } = await gm.dropActor("opposition", "Dr. Voss");
  await edit(table, tokenUuid, { hidden: true });
  await api(gm, "startFight");
  const tracker = await player.tracker();
  await expect(tracker).not.toContainText("Voss");
  await edit(table, tokenUuid, { hidden: false });
  await expect(rowOf(tracker, "Dr. Voss")).toBeVisible();
  await gm.dropActor("opposition", "Gunmen");
  await expect(rowOf(tracker, "Gunmen")).toBeVisible();
});

test("the GM is asked about those who were left out of a prepared encounter", async ({ openTable }) => {
  const { gm, player } = await kitOnTheMap(openTable);
  for (const name of ["Gunmen", "Dr. Voss", "Dock Toughs"]) await gm.dropActor("opposition", name);
  await gm.addToCombat(KIT, "Gunmen");
  await (await useTool(gm, "Start a fight")).getByLabel("Dock Toughs").uncheck();
  await button(formOf(gm), "Start the fight").click();
  const tracker = await player.tracker();
  await expect(rowOf(tracker, "Dr. Voss")).toBeVisible();
  await expect(tracker).not.toContainText("Dock Toughs");
});

test("a pressure reaches neither a hero who is marked Out nor one who is elsewhere", async ({ openTable }) => {
  const { table, gm } = await kitOnTheMap(openTable);
  await bringIn(table, "heroes", DEZ);
  const { actorUuid: vinnie } = await gm.dropActor("heroes", VINNIE);
  const { actorUuid: hum } = await gm.dropActor("opposition", "The Hum");
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("out")), vinnie);
  await api(gm, "rollPressure", hum);
  await expect(gm.lastCard()).toContainText(`The Hum vs. ${KIT}`);
  await expect(gm.lastCard()).not.toContainText(/Vinnie|Dez/);
});

test("a fight names nobody who is waiting on another scene", async ({ openTable }) => {
  const { table, gm } = await kitOnTheMap(openTable);
  await gm.dropActor("opposition", "Gunmen");
  const later = [await bringIn(table, "opposition", "The Hum"), await bringIn(table, "opposition", "Dr. Voss")];
  await gm.page.evaluate(async (uuids) => {
    const tokens = uuids.map(fromUuidSync).map(({ id, name }) => ({ name, actorId: id, actorLink: true }));
    await Scene.create({ name: "The finale", tokens });
  }, later);
  await gm.notifications();
  await useTool(gm, "Start a fight");
  await expect(dockOf(gm)).toContainText("Round 1");
  expect(await gm.notifications()).toEqual([]);
  const form = await useTool(gm, "Give a Setup");
  await expect(form).toContainText("Gunmen");
  await expect(form).not.toContainText("Voss");
});

test("the forecast leaves out a villain who was marked Broken", async ({ openTable }) => {
  const { gm } = await kitOnTheMap(openTable);
  const { actorUuid } = await gm.dropActor("opposition", "Dr. Voss");
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("broken")), actorUuid);
  await useTool(gm, "Forecast the fight");
  await expect(gm.page.locator(".fm-forecast").getByRole("checkbox", { name: "Dr. Voss" })).not.toBeChecked();
});

test("a disguise holds when the villain has a hidden token too, or is on another scene", async ({ openTable }) => {
  const { table, gm, player } = await kitOnTheMap(openTable);
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  const sceneWith = (tokens) =>
    gm.page.evaluate(
      async ([actorId, tokens]) => {
        await Scene.create({
          name: "The hotel",
          tokens: tokens.map((token) => ({ ...token, actorId, actorLink: true })),
        });
      },
      [voss.split(".")[1], tokens],
    );
  await sceneWith([{ name: "Dr. Voss", hidden: true }, { name: "Night Clerk" }]);
  await api(gm, "roll", voss, "deceit");
  await expect(player.lastCard()).toContainText("Night Clerk: Deceit");
});

test("a copy that is renamed goes by its new name", async ({ openTable }) => {
  const { table, gm, player } = await kitOnTheMap(openTable);
  const copy = await gm.page.evaluate(
    async (uuid) => {
      const source = fromUuidSync(uuid).toObject();
      return (await Actor.create({ ...source, name: "Dr. Voss (Copy)", _stats: { duplicateSource: uuid } })).uuid;
    },
    await bringIn(table, "opposition", "Dr. Voss"),
  );
  await edit(table, copy, { name: "Baron Krull" });
  await api(gm, "roll", copy, "deceit");
  await expect(player.lastCard()).toContainText("Baron Krull: Deceit");
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).prototypeToken.name, copy)).toBe("Baron Krull");
});

test("a number gives away no hidden foe, and does not outlast a change of name", async ({ openTable }) => {
  const { table, kit, gm, player } = await kitOnTheMap(openTable);
  const first = await gm.dropActor("opposition", "Gunmen");
  const second = await gm.dropActor("opposition", "Gunmen");
  const expectNamed = async (uuid, name) => {
    await api(gm, "roll", uuid, "shoot");
    await expect(player.lastCard()).toContainText(`${name}: Shoot`);
  };
  await edit(table, first.tokenUuid, { hidden: true });
  await expectNamed(second.actorUuid, "Gunmen");
  await edit(table, first.tokenUuid, { hidden: false });
  await expectNamed(second.actorUuid, "Gunmen 2");
  await edit(table, second.tokenUuid, { name: KIT });
  for (const uuid of [second.actorUuid, kit]) await expectNamed(uuid, KIT);
});
