// People do things in their own order, and by whichever button is nearest.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  cardWith,
  dockOf,
  edit,
  expectEverywhere,
  KIT,
  nameZones,
  nextDice,
  panelOf,
  readApi,
  rowOf,
  skillOn,
  useTool,
  VINNIE,
} from "./play";

async function seated(openTable) {
  const table = await openTable({ users: ["gm", "player1"] });
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const vinnie = await bringIn(table, "heroes", VINNIE);
  await nextDice(table, ...Array(12).fill(0));
  return { table, gm: table.gm, player: table.player1, kit, vinnie };
}

test("a request keeps its terms and its helpers, from the sheet, the call for help or its own button", async ({
  openTable,
}) => {
  const { table, gm, player, kit, vinnie } = await seated(openTable);
  const ask = () => api(gm, "requestRoll", [kit], { skill: "athletics", difficulty: 4 });
  const first = await ask();
  await skillOn(await player.openSheet(kit), "Athletics").click();
  await expect(panelOf(player)).toContainText("Chance to tie or beat Great (+4)");
  await panelOf(player).getByLabel("Modifier").fill("1");
  await button(panelOf(player), "Ask for help").click();
  await button(gm.lastCard(), `${VINNIE} helps`).click();
  await button(player.lastCard(), "Roll with this help").click();
  await expect(panelOf(player)).toHaveCount(1);
  await button(panelOf(player), /^Roll$/).click();
  await expect(player.lastCard()).toContainText(/\+5\s*Superb.*Great \(\+4\)/s);
  await expect(cardOf(player, first)).toContainText("Success");
  await player.closeWindows();

  const second = await ask();
  await api(player, "askForHelp", kit, "athletics");
  await button(gm.lastCard(), `${VINNIE} helps`).click();
  await button(cardOf(player, second), /Roll Athletics \+4.*62%/).click();
  await expect(player.lastCard()).toContainText(`Help: ${VINNIE} +1`);

  await bringIn(table, "opposition", "Gunmen");
  await api(gm, "startFight");
  await api(gm, "endTurn", vinnie);
  const form = await useTool(gm, "Ask for a roll");
  await form.getByLabel("It is a reaction").check();
  await form.getByLabel(KIT).check();
  await button(form, /^Ask$/).click();
  await button(cardWith(player, "uses no turn"), /^Pilot/).click();
  await expect(player.lastCard()).toContainText("Kit Mallory: Pilot");
  await table.settled();
  await expect(dockOf(player)).toContainText(`Yet to act: ${KIT}`);
});

test("an enemy's contest names its winner, a macro can defend, and an enemy's cover is the GM's to use", async ({
  openTable,
}) => {
  const { table, gm, player, kit } = await seated(openTable);
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await skillOn(await player.openSheet(kit), "Shoot").click();
  await panelOf(player).getByRole("radio", { name: "Attack" }).check();
  await expect(panelOf(player)).toContainText("No enemy is in view");
  await player.closeWindows();

  await api(gm, "roll", voss, "lore", { action: "contest", targets: [kit], against: "pilot" });
  await button(player.lastCard(), /Roll Pilot/).click();
  await expect(player.lastCard()).toContainText(`${KIT} wins.`);
  await expect(player.lastCard()).not.toContainText("Failure");

  const attack = await api(gm, "roll", voss, "shoot", { targets: [kit], modifier: 2 });
  expect(await api(player, "roll", kit, "athletics", { action: "defend", plusOne: true })).toBe(attack);
  await expectEverywhere(table, kit, { grit: 4, chips: 4 });

  await api(gm, "giveSetup", voss, "Crates");
  await api(player, "roll", kit, "shoot", { targets: [voss] });
  await expect(player.lastCard()).toContainText("Dr. Voss must defend");
  await gm.lastCard().getByLabel("Crates").check();
  await button(gm.lastCard(), "Defend with Athletics +3").click();
  await expect(player.lastCard()).toContainText("No damage");
});

test("a scene is changed after its fight has started", async ({ openTable }) => {
  const { table, gm, player, kit } = await seated(openTable);
  await nameZones(table, { 1: "Dock", 2: "Shed", 3: "Crane" });
  await gm.dropActor("opposition", "Gunman");
  const hum = await gm.dropActor("opposition", "The Hum");
  await edit(table, hum.tokenUuid, { hidden: true });
  await useTool(gm, "Start a fight");
  await useTool(gm, "Put the party on the scene");
  await table.settled();
  await expect(rowOf(await player.tracker(), KIT)).toContainText(await readApi(player, "zoneOf", kit));
  await player.openTab("Chat");

  const rollsAfterARound = () =>
    gm.page.evaluate(async () => {
      await game.combat.nextRound();
      return game.messages.filter(({ type }) => type === "roll").length;
    });
  expect(await rollsAfterARound()).toBe(0);
  await edit(table, hum.tokenUuid, { hidden: false });
  expect(await rollsAfterARound()).toBe(1);

  await nameZones(table, { 4: "Launch" });
  await nameZones(table, { 1: "", 5: "Water" });
  const corners = await gm.page.evaluate(() =>
    canvas.scene.regions.map((region) =>
      region
        .toObject()
        .shapes.map(({ x, y }) => [x, y])
        .join(),
    ),
  );
  expect(new Set(corners).size).toBe(4);

  // The actor that the Gunman's tokens are copies of must not become a target.
  await gm.page.evaluate(async () => {
    await game.combat.delete();
    for (const token of [...canvas.scene.tokens]) await token.delete();
  });
  await table.settled();
  await skillOn(await player.openSheet(kit), "Shoot").click();
  await expect(panelOf(player).getByLabel("Target").getByRole("option")).toHaveText(["Nobody", VINNIE]);
});
