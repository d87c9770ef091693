import { expect, test } from "../driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  cardWith,
  dockOf,
  edit,
  expectEverywhere,
  expectTold,
  formOf,
  KIT,
  nextDice,
  panelOf,
  rowOf,
  skillOn,
  unfolded,
  useTool,
  VINNIE,
} from "../play";
import { flip } from "./switches";

const VOSS = "Dr. Voss";
const roll = (seat) => button(panelOf(seat), /^Roll$/).click();

async function twoZones({ gm }) {
  const form = await useTool(gm, "Zones and features");
  for (const [index, name] of ["Street", "Hall"].entries()) await form.getByLabel(`Zone ${index + 1}`).fill(name);
  await button(form, "Save").click();
  await expect(form).toHaveCount(0);
}

const STREET = 280;
const HALL = 800;

async function place(table, name, x, y) {
  const isHero = [KIT, VINNIE].includes(name);
  if (isHero) await bringIn(table, "heroes", name, "Player 1");
  const dropped = await table.gm.dropActor(isHero ? "heroes" : "opposition", name, { x, y });
  // The GM is told that the hero was here already.
  await table.gm.notifications();
  return dropped;
}

async function hide({ gm }, { tokenUuid }) {
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ hidden: true })), tokenUuid);
}

async function planAttack(seat, uuid) {
  await skillOn(await seat.openSheet(uuid), "Shoot").click();
  await panelOf(seat).getByRole("radio", { name: "Attack" }).check();
  return panelOf(seat);
}

test("a primary weapon gives a Setup for the fight, is thrown, and is taken up again with a Setup", async ({
  openTable,
}) => {
  const table = await openTable({ noScene: true });
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await flip(table, "Primary weapon");
  const sheet = await player1.openSheet(kit);
  await button(sheet, /^Edit$/).click();
  await sheet.getByRole("textbox", { name: "Primary weapon" }).fill("<b>Wrench</b>");
  await sheet.getByRole("textbox", { name: "Primary weapon" }).blur();
  await table.settled();
  await player1.closeWindows();
  await api(gm, "startFight");
  await expect(await player1.openSheet(kit)).toContainText("+2 <b>Wrench</b>");

  await skillOn(sheet, "Shoot").click();
  const panel = panelOf(player1);
  await panel.getByLabel("Use Setup: <b>Wrench</b>").check();
  await roll(player1);
  await expectTold(player1, /only for attack or defense/);
  await panel.getByLabel("Target").selectOption(gunmen);
  await panel.getByLabel("Throw <b>Wrench</b>").check();
  await nextDice(table, -2, 0, 0);
  await roll(player1);
  await expectEverywhere(table, gunmen, { grit: 3 });
  await expect(player1.lastCard()).toContainText("has thrown <b>Wrench</b>, and is unarmed");
  await expect(sheet).toContainText(/In hand\s*Nothing/);
  await expect(button(sheet, "Take it up")).toHaveCount(0);

  await button(sheet, "Change weapon").click();
  await roll(player1);
  await expect(player1.lastCard()).toContainText("has their primary weapon in hand again");
  await expect(sheet).not.toContainText("In hand");
  await flip(table, "Primary weapon");
  await expect(sheet).not.toContainText("Primary weapon");
});

test("a player's explosive is shared by a zone, allies included and hidden tokens not, and can be caught", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await twoZones(table);
  const kit = (await place(table, KIT, STREET, 240)).actorUuid;
  await place(table, VINNIE, HALL, 240);
  const gunmen = (await place(table, "Gunmen", HALL, 360)).actorUuid;
  await place(table, VOSS, HALL, 480);
  await hide(table, await place(table, "Dock Toughs", HALL + 120, 480));
  await flip(table, "Explosives");

  await button(await planAttack(player1, kit), "Throw an explosive").click();
  await expect(formOf(player1).getByLabel("Thrown at")).toHaveText(`Hall: Gunmen, ${VOSS}, and ${VINNIE}`);
  await button(formOf(player1), "Take aim").click();
  await expect(panelOf(player1).getByLabel("An explosive")).toBeChecked();
  await nextDice(table, 4, -1, 2, 4);
  await roll(player1);
  const card = player1.lastCard();
  await expect(card.getByText("Their share of the blast is Good (+3).")).toHaveCount(3);
  await expectEverywhere(table, gunmen, { grit: 2 });
  await player1.closeWindows();
  await button(card, "Defend with Athletics").click();
  await button(card, "Catch it").click();
  await expect(card).toContainText(/Caught before it went off.*catches it, and gains a Setup: A live explosive/s);
  await expectEverywhere(table, gunmen, { grit: 4 });
  await expect(gm.lastCard()).not.toContainText("Dock Toughs");
});

test("without zones the thrower ticks who is there, and a quick conflict offers a serious cost", async ({
  openTable,
}) => {
  const table = await openTable({ noScene: true });
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await flip(table, ["Explosives", "Quick conflict"]);
  await button(await planAttack(player1, kit), "Throw an explosive").click();
  await button(formOf(player1), "Take aim").click();
  await expectTold(player1, /Tick who is there/);
  for (const name of ["Gunmen", VINNIE]) await formOf(player1).getByLabel(name).check();
  await button(formOf(player1), "Take aim").click();
  await expect(panelOf(player1).getByRole("status")).toContainText(/The defense holds.*Beaten/s);
  await nextDice(table, 2, 0, 0);
  await roll(player1);
  await player1.closeWindows();
  await button(player1.lastCard(), "Defend with Athletics").click();
  await expectEverywhere(table, gunmen, { grit: 0, statuses: ["out"] });
  await expectEverywhere(table, vinnie, { grit: 0, statuses: ["out"] });
  await expect(player1.lastCard()).toContainText("an Overcome against Good (+3)");

  const side = gm.lastCard().getByRole("group", { name: VINNIE });
  await side.getByRole("textbox", { name: "A serious cost" }).fill("The map burns");
  await button(side, "Offer success at this cost").click();
  await button(player1.lastCard(), "Take it").click();
  await expect(player1.lastCard()).toContainText(/Fiorello wins, at a serious cost.*Cost taken\s*The map burns/s);
  await expectEverywhere(table, vinnie, { grit: 4, statuses: [] });
});

test("close quarters call for a standoff, which runs from cover to bloodshed", async ({ openTable }) => {
  test.slow();
  const table = await openTable();
  const { gm, player1 } = table;
  await twoZones(table);
  const kit = (await place(table, KIT, HALL, 240)).actorUuid;
  const vinnie = (await place(table, VINNIE, STREET, 240)).actorUuid;
  const voss = (await place(table, VOSS, HALL, 360)).actorUuid;
  await hide(table, await place(table, "Gunmen", HALL, 480));
  await flip(table, "Standoff");
  await (await useTool(gm, "Mark close quarters")).getByLabel("Hall").check();
  await button(formOf(gm), "Save").click();

  const panel = await planAttack(player1, kit);
  await panel.getByLabel("Target").selectOption(voss);
  await expect(panel).toContainText("At close quarters");
  await roll(player1);
  await expectTold(player1, /without being in a standoff/);
  await button(panel, "Call a standoff").click();
  await expect(formOf(player1)).not.toContainText("Gunmen");
  await formOf(player1).getByRole("checkbox", { name: VINNIE }).uncheck();
  await button(formOf(player1), "Call the standoff").click();
  await expectEverywhere(table, kit, { chips: 4 });
  await player1.closeWindows();
  const [ours, theirs] = [player1, gm].map((seat) => cardWith(seat, "Called by"));
  await button(ours, "Take aim").click();
  await button(rowOf(theirs, VOSS), "Take aim").click();
  await expect(rowOf(ours, VOSS)).toContainText(`Covers ${KIT}`);
  await button(ours, "Join, with a Setup").click();
  await nextDice(table, 0);
  await roll(player1);
  await expect(rowOf(await unfolded(ours), VINNIE)).toContainText(`Covers ${VOSS}`);

  await nextDice(table, -4, 0, -1, 0, -4, 0);
  await api(player1, "roll", kit, "shoot", { targets: [voss] });
  await expect(dockOf(player1)).toContainText(new RegExp(`Bloodshed round.*${KIT} who started it`, "s"));
  const answer = cardOf(player1, await api(gm, "roll", voss, "shoot", { targets: [kit] }));
  await button(answer, "Defend with Athletics +0").click();
  await expectEverywhere(table, kit, { grit: 3 });
  await expect(cardOf(gm, await api(player1, "roll", vinnie, "shoot", { targets: [voss] }))).toContainText(
    `${VOSS} was covered`,
  );
  await expect(ours).toContainText("The bloodshed round is over");
  await expect(dockOf(player1)).not.toContainText("Bloodshed");
});

test("alternating turns pass between the sides, and the next round rolls the pressure", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  for (const [index, name] of [KIT, VINNIE, VOSS, "The Hum"].entries())
    await place(table, name, STREET + 120 * index, 360);
  await flip(table, "Alternating turns");
  await useTool(gm, "Start a fight");
  const tracker = await gm.tracker();
  const own = await player1.tracker();
  await expect(dockOf(player1)).toContainText("A hero's turn");
  await button(rowOf(own, KIT), "Full defense").click();
  await expect(dockOf(player1)).toContainText(`Up now: ${VOSS}`);
  await button(tracker, "Next Turn").click();
  await expectTold(gm, /End turn/);
  await button(rowOf(tracker, VOSS), "End turn").click();
  await expect(dockOf(player1)).toContainText(`Up now: ${VINNIE}`);
  await button(rowOf(own, VINNIE), "End turn").click();
  await button(dockOf(gm), "Next round").click();
  await expect(dockOf(player1)).toContainText(/Round 2\s*A hero's turn/);
  await expect(gm.chat).toContainText("The Hum vs.");

  const guard = rowOf(await player1.tracker(), KIT).locator(".fm-held");
  await button(rowOf(own, VINNIE), "End turn").click();
  await expect(dockOf(player1)).toContainText(`Up now: ${VOSS}`);
  await expect(guard).toHaveText("Full defense");
  await button(rowOf(tracker, VOSS), "End turn").click();
  await expect(guard).toHaveCount(0);
});

test("approach order is declared from the tracker, rolled off, shown, and declared afresh each round", async ({
  openTable,
}) => {
  const table = await openTable({ generation: 13 });
  const { gm, player1 } = table;
  await place(table, KIT, STREET, 360);
  await place(table, VOSS, HALL, 360);
  const lurkers = await place(table, "Gunmen", HALL, 480);
  await hide(table, lurkers);
  await flip(table, ["Dice pool", "Approach order"]);
  await edit(table, lurkers.actorUuid, { "system.house.carefully": 3 });
  await useTool(gm, "Start a fight");
  const tracker = await gm.tracker();
  const own = await player1.tracker();
  await expect(dockOf(player1)).toContainText(`Yet to declare: ${KIT} and ${VOSS}.`);
  await button(tracker, "Next Turn").click();
  await expectTold(gm, /declare everyone's approach/);
  await button(dockOf(gm), "Declare each enemy's best").click();
  await expect(rowOf(own, VOSS)).toContainText("Quickly");
  await table.scriptTens([3], [8]);
  await button(rowOf(own, KIT), "Quickly 2").click();
  await expect(rowOf(own, KIT)).toContainText("1. Quickly (roll-off: 8)");
  await expect(dockOf(player1)).toContainText(
    new RegExp(`Up now: ${KIT}.*Quickly\\s*${KIT}\\s*Quickly\\s*${VOSS}`, "s"),
  );
  await expect(dockOf(player1)).not.toContainText(/Gunmen|Carefully/);

  await button(rowOf(own, KIT), "End turn").click();
  for (const name of [VOSS, "Gunmen"]) {
    await expect(dockOf(gm)).toContainText(`Up now: ${name}`);
    await button(rowOf(tracker, name), "End turn").click();
  }
  await button(dockOf(gm), "Next round").click();
  await button(dockOf(player1), "Subtly 2").click();
  await expect(rowOf(tracker, KIT)).toContainText("Subtly");
  await button(dockOf(gm), "Declare each enemy's best").click();
  await expect(own.locator(".combatant")).toContainText([VOSS, KIT]);
});
