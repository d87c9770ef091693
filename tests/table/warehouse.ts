// A whole fight, through the interface only. The test plays it, and so do the pictures and the accessibility check,
// which `look` at each screen on the way.
import { expect } from "./driver";
import {
  answerDialog,
  button,
  cardWith,
  DEZ,
  dockOf,
  expectEverywhere,
  expectPile,
  formOf,
  KIT,
  nextDice,
  panelOf,
  rowOf,
  skillOn,
  slipsOf,
  useTool,
  VINNIE,
} from "./play";

const DOCK = 280;
const FLOOR = 530;
const CATWALK = 860;

async function setTheScene({ gm, player1 }, look) {
  const form = await useTool(gm, "Zones and features");
  await form
    .getByLabel("Features, one on each line")
    .fill("A swinging cargo net\nStacked rum barrels\nA bare light bulb");
  await form.getByLabel("Enemy's objective").fill("Get the crate onto the launch");
  for (const [index, name] of ["Loading dock", "Warehouse floor", "Catwalk"].entries())
    await form.getByLabel(`Zone ${index + 1}`).fill(name);
  await form.getByLabel("Warehouse floor to Catwalk").selectOption("Adjacent, but obstructed");
  await look(gm, "form-zones", form);
  await button(form, "Save").click();
  await expect(player1.lastCard()).toContainText("Zones: Loading dock, Warehouse floor, and Catwalk.");
  await expect(player1.page.locator("body")).not.toContainText("Get the crate");
}

async function bringOnTheCast({ gm }) {
  const cast = {};
  for (const [index, name] of [DEZ, KIT, VINNIE].entries()) {
    cast[name] = (await gm.dropActor("heroes", name, { x: DOCK, y: 240 + 120 * index })).actorUuid;
    await (await gm.openSheet(cast[name])).getByLabel("Player").selectOption(`Player ${index + 1}`);
    await gm.closeWindows();
  }
  for (const [name, x, y] of [
    ["Dock Toughs", FLOOR, 360],
    ["Dr. Voss", CATWALK, 260],
    ["The Hum", CATWALK, 460],
  ]) {
    cast[name] = (await gm.dropActor("opposition", name, { x, y })).actorUuid;
  }
  return cast;
}

async function setupAndTeamwork(table, cast, look) {
  const { player1: dez, player2: kit, player3: vinnie } = table;
  await look(kit, "card-features", kit.lastCard());
  await button(kit.lastCard(), "A swinging cargo net").click();
  await panelOf(kit).getByLabel("Skill").selectOption("Athletics");
  await panelOf(kit).getByLabel("Fair (+2)").check();
  await look(kit, "panel-setup", panelOf(kit));
  await nextDice(table, 1);
  await button(panelOf(kit), "Roll").click();
  await expect(kit.lastCard()).toContainText("Who gets the +2?");
  await look(kit, "card-setup", kit.lastCard());
  await button(kit.lastCard(), DEZ).click();
  await expectEverywhere(table, cast[DEZ], { statuses: ["setup"] });
  await expect(dockOf(dez)).toContainText(`Yet to act: ${DEZ} and ${VINNIE}.`);

  const sheet = await dez.openSheet(cast[DEZ]);
  await expect(sheet).toContainText("+2 A swinging cargo net");
  await dez.target("Dock Toughs");
  await skillOn(sheet, "Shoot").click();
  await button(panelOf(dez), "Ask for help").click();
  await expect(kit.lastCard()).toContainText(`${KIT} has already acted this round.`);
  await look(vinnie, "card-help", vinnie.lastCard());
  await button(vinnie.lastCard(), "I help").click();
  await button(panelOf(dez), "Teamwork +1").click();
  await panelOf(dez).getByLabel("Use Setup: A swinging cargo net").check();
  await look(dez, "panel-teamwork", panelOf(dez));
  await nextDice(table, -3, 0);
  await button(panelOf(dez), /^Roll$/).click();
  await expectEverywhere(table, cast["Dock Toughs"], { grit: 5 });
  await expectEverywhere(table, cast[DEZ], { statuses: [] });
  await expect(kit.lastCard()).toContainText(`Setup: A swinging cargo net +2`);
  await expect(kit.lastCard()).toContainText(`Help: ${VINNIE} +1`);
  await dez.closeWindows();
}

/** Target, Attack, Roll: the GM's three actions. */
async function enemyAttacks(table, tracker, enemy, hero) {
  const { gm } = table;
  await gm.target(hero);
  await button(rowOf(tracker, enemy), "Attack").click();
  await button(panelOf(gm), /^Roll$/).click();
  await expect(panelOf(gm)).toHaveCount(0);
  await table.settled();
}

async function firstEnemyTurn(table, cast, tracker, look) {
  const { gm, player1: dez, player2: kit, player3: vinnie } = table;
  await expect(dockOf(vinnie)).toContainText("The enemies' turn");
  await expect(rowOf(tracker, "Dr. Voss")).toContainText("He will not harm a child");
  await expect(await dez.tracker()).not.toContainText("harm a child");
  await dez.openTab("Chat");
  await expect(rowOf(tracker, "Dock Toughs")).toContainText("2 of 2 actions left");
  await look(gm, "fight-gm");

  await gm.moveToken("Dock Toughs", { x: DOCK - 110, y: 420 });
  for (const left of ["1 of 2 actions left", "Acted"]) {
    await nextDice(table, 2, 0);
    await enemyAttacks(table, tracker, "Dock Toughs", VINNIE);
    await expect(vinnie.lastCard()).not.toContainText("out of reach");
    await button(vinnie.lastCard(), "Defend with Athletics").click();
    await expect(rowOf(tracker, "Dock Toughs")).toContainText(left);
  }
  await expectEverywhere(table, cast[VINNIE], { grit: 2 });
  await button(rowOf(tracker, "Dr. Voss"), "End turn").click();

  await nextDice(table, 0, -1, 2, 1);
  await button(rowOf(tracker, "The Hum"), "Roll it").click();
  await expect(kit.lastCard()).toContainText("The Hum vs.");
  await look(kit, "card-pressure", kit.lastCard());
  for (const seat of [vinnie, kit, dez]) {
    await button(cardWith(seat, "The Hum vs."), "Defend with Nerve").click();
    await table.settled();
  }
  await expectEverywhere(table, cast[VINNIE], { resolve: 0, statuses: ["broken"] });
  await expectEverywhere(table, cast[KIT], { resolve: 4 });
}

async function aHeroBreaks({ gm, player2: kit, player3: vinnie }, look) {
  await vinnie.lastCard().getByLabel("Pick a suggestion").selectOption("Hands over what they came for.");
  await look(vinnie, "card-breaking", vinnie.lastCard());
  await button(vinnie.lastCard(), "Suggest it to the GM").click();
  await expect(gm.lastCard()).toContainText("Suggested");
  await button(gm.lastCard(), "Agree on it").click();
  await expect(vinnie.lastCard()).toContainText(/Agreed\s*Hands over what they came for/);
  await expect(kit.chat).not.toContainText("A bad choice");
}

async function aQuestion(table, cast, look) {
  const { gm, player1: dez, player2: kit } = table;
  await button(await dez.openSheet(cast[DEZ]), "Use Let Me See That").click();
  await formOf(dez).getByLabel("Question").fill("What is making that noise?");
  await look(dez, "form-question", formOf(dez));
  await button(formOf(dez), "Ask, for a chip").click();
  await expectPile(kit, DEZ, 4);
  await gm.lastCard().getByLabel("Answer").fill("The crate. It is wired to the mains.");
  await look(gm, "card-question", gm.lastCard());
  await button(gm.lastCard(), "Answer, and file it").click();
  await table.settled();
  await button(kit.lastCard(), "Case file").click();
  const caseFile = kit.page.locator(".fm-case-file");
  await expect(caseFile).toContainText("wired to the mains");
  await look(kit, "case-file-facts", caseFile);
  for (const seat of [kit, dez]) await seat.closeWindows();
}

async function secondRound(table, cast, tracker, look) {
  const { gm, player1: dez, player2: kit, player3: vinnie } = table;
  await button(await kit.openSheet(cast[KIT]), "Full defense").click();
  await expectEverywhere(table, cast[KIT], { statuses: ["fullDefense"] });
  await kit.closeWindows();

  await dez.moveToken(DEZ, { x: CATWALK, y: 360 });
  await expect(dez.lastCard()).toContainText("More than one step");
  await look(dez, "card-move", dez.lastCard());
  await button(dez.lastCard(), "Roll Athletics").click();
  await panelOf(dez).getByLabel("Good (+3)").check();
  await nextDice(table, 0);
  await button(panelOf(dez), /^Roll$/).click();
  await gm.lastCard().getByLabel("A serious cost").fill("Your hat goes into the machinery.");
  await look(gm, "card-failure-gm", gm.lastCard());
  await button(gm.lastCard(), "Offer success at this cost").click();
  await expect(button(dez.lastCard(), "Take it")).toBeVisible();
  await look(dez, "card-failure", dez.lastCard());
  await button(dez.lastCard(), "Take it").click();
  await expect(kit.lastCard()).toContainText("Success at a serious cost");

  const own = await vinnie.tracker();
  await expect(rowOf(own, DEZ)).toContainText("Catwalk");
  await look(vinnie, "fight-player");
  await button(rowOf(own, VINNIE), "End turn").click();
  await expect(dockOf(kit)).toContainText("The enemies' turn");

  await nextDice(table, 2, 0);
  await enemyAttacks(table, tracker, "Dock Toughs", KIT);
  await button(kit.lastCard(), "Defend with Athletics +5").click();
  await expect(kit.lastCard()).toContainText("No damage");
  await nextDice(table, 2, 0);
  await enemyAttacks(table, tracker, "Dr. Voss", VINNIE);
  await expect(vinnie.lastCard()).toContainText("is out of reach");
  await button(slipsOf(vinnie), "Defend with Athletics").click();
  await expectEverywhere(table, cast[VINNIE], { grit: 0, statuses: ["broken", "out"] });
  await expect(rowOf(tracker, VINNIE)).toContainText("Out of it");
}

export async function playWarehouse(table, look = async (..._screen) => void _screen) {
  const { gm, player1: dez, player2: kit } = table;
  await setTheScene(table, look);
  const cast = await bringOnTheCast(table);
  await useTool(gm, "Start a fight");
  await expect(kit.lastCard()).toContainText("A fight breaks out");
  const tracker = await gm.popOutTracker();

  await setupAndTeamwork(table, cast, look);
  await firstEnemyTurn(table, cast, tracker, look);
  await aHeroBreaks(table, look);
  await button(tracker, /^Next round$/).click();
  await expect(dockOf(dez)).toContainText(/Round 2\s*The heroes' turn/);
  await aQuestion(table, cast, look);
  await secondRound(table, cast, tracker, look);

  // The GM forgets the pressure, so it rolls by itself, against the two who are left.
  await nextDice(table, -4);
  await button(tracker, /^Next Round$/).click();
  await expect(dez.lastCard()).toContainText(`The Hum vs. ${DEZ} and ${KIT}`);
  await expectEverywhere(table, cast[KIT], { statuses: [] });

  await gm.closeWindows();
  for (const [occasion, pools] of [
    ["End scene", { grit: 2, resolve: 2 }],
    ["End act", { grit: 4, resolve: 3 }],
  ]) {
    await useTool(gm, occasion);
    await answerDialog(gm, occasion);
    await expectEverywhere(table, cast[VINNIE], { ...pools, statuses: [] });
  }
  await expect(dockOf(dez)).not.toContainText("Round");
  for (const seat of table.seats)
    expect((await seat.notifications()).filter(({ level }) => level !== "info")).toEqual([]);
}
