import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  dockOf,
  expectEverywhere,
  expectTold,
  formOf,
  GENERATIONS,
  KIT,
  nameZones,
  nextDice,
  panelOf,
  readApi,
  rowOf,
  sendRaw,
  skillOn,
  switchOn,
  useTool,
  VINNIE,
  zoneBoxes,
} from "./play";

async function fight(table, ...enemies) {
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  await table.gm.dropActor("heroes", VINNIE);
  const foes = [];
  for (const name of enemies) foes.push((await table.gm.dropActor("opposition", name)).actorUuid);
  return { vinnie, foes };
}

test("a plain player passes play to the enemies, and a new round readies every kind", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const enemies = ["Dock Toughs", "Dr. Voss", "The Brass Sentinel", "The Hum"];
  const { vinnie } = await fight(table, ...enemies);
  await gm.addToCombat(VINNIE, ...enemies);
  const tracker = await gm.tracker();
  const own = await player1.tracker();
  await button(tracker, "Begin Combat").click();
  await expect(rowOf(own, "Dr. Voss").getByRole("button")).toHaveCount(0);
  await button(rowOf(own, VINNIE), "End turn").click();
  for (const seat of table.seats) await expect(dockOf(seat)).toContainText("The enemies' turn");
  for (const name of enemies) await button(rowOf(tracker, name), "End turn").click();
  await button(dockOf(gm), "Next round").click();

  for (const name of [VINNIE, ...enemies])
    await expect(rowOf(own, name)).toContainText(name === "Dock Toughs" ? "2 of 2 actions left" : "Ready");
  expect(await sendRaw(player1, { type: "endTurn", actor: vinnie, round: 1 })).toMatchObject({
    refusal: { reason: "roundOver" },
  });
  await api(player1, "roll", vinnie, "athletics", { action: "defend" });
  await expect(rowOf(tracker, VINNIE)).toContainText("Ready");
  await api(player1, "roll", vinnie, "prowl");
  await button(rowOf(await player1.tracker(), VINNIE), "Unmark").click();
  await expect(rowOf(tracker, VINNIE)).toContainText("Ready");
});

test("a fight needs no map", async ({ openTable }) => {
  const table = await openTable({ noScene: true });
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunman = await bringIn(table, "opposition", "Gunman");
  await bringIn(table, "opposition", "Dock Toughs");
  await (await useTool(gm, "Start a fight")).getByLabel("Dock Toughs").uncheck();
  await button(formOf(gm), "Start the fight").click();
  await expect(dockOf(player1)).toContainText(`Yet to act: ${KIT}.`);
  await nextDice(table, 0, 0);
  await api(player1, "roll", kit, "shoot", { targets: [gunman] });
  await expect(dockOf(player1)).toContainText("The enemy is beaten");
  await button(dockOf(gm), "End the fight").click();
  await button(gm.page, "Yes").click();
  await expect(dockOf(player1)).not.toContainText("Round");
});

test("popcorn turns: whoever has acted picks who is next, and the last picks who opens", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await switchOn(table, "popcorn");
  await fight(table, "Gunmen");
  await useTool(gm, "Start a fight");
  const tracker = await gm.tracker();
  const own = await player1.tracker();
  await expect(dockOf(player1)).toContainText("The GM picks who opens");
  await expect(button(own, "Goes next")).toHaveCount(0);
  await button(rowOf(tracker, VINNIE), "Goes next").click();
  await button(rowOf(own, "Gunmen"), "Goes next").click();
  await expect(dockOf(player1)).toContainText(/Round 1\s*Up now: Gunmen/);
  await button(rowOf(tracker, "Gunmen"), "Goes next").click();
  await expect(dockOf(player1)).toContainText(/Round 2\s*Up now: Gunmen/);
});

test("conceding and wounds are offered only once they are switched on", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const {
    vinnie,
    foes: [gunmen],
  } = await fight(table, "Gunmen");
  const sheet = await player1.openSheet(vinnie);
  await expect(button(sheet, "Concede")).toHaveCount(0);
  await switchOn(table, "conceding", "wounds");

  await nextDice(table, 2, 0);
  await api(gm, "roll", gunmen, "shoot", { targets: [vinnie] });
  await button(player1.lastCard(), "Defend with Athletics").click();
  await player1.lastCard().getByLabel("Name the wound").fill("Winged");
  await button(player1.lastCard(), "Take a wound instead").click();
  await expectEverywhere(table, vinnie, { grit: 4 });
  await expect(sheet).toContainText("Winged");

  await button(sheet, "Concede").click();
  await formOf(player1).getByLabel("How you lose").fill("I go quietly, without the map.");
  await button(formOf(player1), "Put it to the GM").click();
  await expectEverywhere(table, vinnie, { chips: 5 });
  await button(gm.lastCard(), "Accept, and give two chips").click();
  await expectEverywhere(table, vinnie, { chips: 7, statuses: ["conceded"] });

  await api(gm, "endAct");
  await expectEverywhere(table, vinnie, { statuses: [] });
  await button(await gm.openSheet(vinnie), "Clear Winged").click();
  await answerDialog(gm, "Clear it");
  await expect(sheet).not.toContainText("Winged");
});

for (const generation of GENERATIONS) {
  test(
    `zones: adopted regions, padding, warnings and first-session mode, as generation ${generation}`,
    { tag: "@preview" },
    async ({ openTable }) => {
      const table = await openTable({ generation, padding: 0.25 });
      const { gm, player1 } = table;
      await gm.page.evaluate(async () => {
        const shapes = [{ type: "polygon", points: [900, 860, 1300, 860, 1300, 990, 900, 990] }];
        await canvas.scene.createEmbeddedDocuments("Region", [{ name: "The cellar", shapes }]);
      });
      const form = await useTool(gm, "Zones and features");
      await form.getByLabel("Zone 1").fill("Street");
      await form.getByLabel("Zone 2").fill("Hall");
      await form.getByLabel("Use the region The cellar").check();
      await form.getByLabel("Street to Hall").selectOption("Adjacent, but obstructed");
      await button(form, "Save").click();
      await expect(player1.page.locator("#board")).toContainText(/Street.*Hall.*The cellar/s);

      const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
      await gm.dropActor("heroes", VINNIE, { x: 600, y: 600 });
      const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen", { x: 1100, y: 920 });
      expect([await readApi(gm, "zoneOf", vinnie), await readApi(gm, "zoneOf", gunmen)]).toEqual([
        "Street",
        "The cellar",
      ]);
      await player1.target("Gunmen");
      await skillOn(await player1.openSheet(vinnie), "Shoot").click();
      await expect(panelOf(player1)).toContainText(/out of reach.*a roll of Athletics/);
      await player1.moveToken(VINNIE, { x: 1100, y: 600 });
      await expect(gm.lastCard()).toContainText("The way is obstructed");
      await expect(panelOf(player1)).not.toContainText("out of reach");

      await switchOn(table, "firstSession");
      await player1.moveToken(VINNIE, { x: 600, y: 600 });
      await expect(gm.chat.getByText("The way is obstructed")).toHaveCount(1);
      await expect(panelOf(player1)).not.toContainText("out of reach");

      await (await useTool(gm, "Zones and features")).getByLabel("Zone 3").fill("");
      await button(formOf(gm), "Save").click();
      await expect(player1.page.locator("#board")).not.toContainText("The cellar");
      await table.settled();
      expect(await gm.page.evaluate(() => canvas.scene.regions.map(({ name }) => name))).toContain("The cellar");
      expect(await api(player1, "startFight")).toBeNull();
      await expectTold(player1, /Only the GM/);
    },
  );
}

test("a zone that is added is drawn by the one that it adjoins, and a removed one leaves no hole", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  await nameZones(table, { 1: "Dock", 2: "Shed", 3: "Crane" });
  await nameZones(table, { 4: "Launch" });
  const { Shed, Crane, Launch } = await zoneBoxes(table.gm);
  expect([Launch.x, Launch.width]).toEqual([Crane.x, Crane.width]);
  await nameZones(table, { 2: "" });
  const { Dock } = await zoneBoxes(table.gm);
  expect(Dock.x + Dock.width).toBe(Shed.x + Shed.width);
});
