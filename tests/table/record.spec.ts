// What the world remembers of play, whatever happens to the chat log or to one tab.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  closeSession,
  DEZ,
  edit,
  expectTold,
  formOf,
  KIT,
  nameZones,
  nextDice,
  panelOf,
  skillOn,
  useTool,
  zoneBoxes,
} from "./play";

test("clearing the log loses no chips earned or spent, no question, and no attack that waits", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const dez = await bringIn(table, "heroes", DEZ, "Player 1");
  const gunman = await bringIn(table, "opposition", "Gunman");
  await api(gm, "startSession");
  await api(gm, "giveChips", dez, 2);
  await nextDice(table, 0, 0, 4, -4);
  for (let roll = 0; roll < 2; roll++) await api(player1, "roll", dez, "prowl", { plusOne: true });
  await api(player1, "useKnack", dez, "Let Me See That", "Whose hat is this?");
  await api(gm, "roll", gunman, "shoot", { targets: [dez] });
  await gm.notifications();

  await button(gm.page, "Clear Chat Log").click();
  await expectTold(gm, /One card is still in play/);
  await expect(player1.chat.getByRole("article")).toHaveCount(1);
  await button(player1.lastCard(), "Defend with Athletics").click();
  await expect(player1.lastCard()).toContainText("2 Grit damage");

  await gm.reload();
  await useTool(gm, "The GM's desk");
  await button(gm.page.locator(".fm-desk"), `Answer ${DEZ}`).click();
  await formOf(gm).getByLabel("Answer").fill("The mayor's.");
  await button(formOf(gm), "Answer, and file it").click();
  await expect(player1.lastCard()).toContainText(/Whose hat is this\?.*The mayor's\./s);
  await closeSession(table);
  await expect(player1.lastCard().getByRole("row", { name: DEZ }).getByRole("cell")).toHaveText(["5", "2", "3", "4"]);
  await expect(player1.lastCard()).toContainText("Closed by Gamemaster.");
  await button(gm.lastCard(), "Undo").click();
  await expect(player1.lastCard().locator(".fm-undone")).toBeVisible();
});

test("a second GM whose clock is seven hours ahead sees the same evening", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "gm2"] });
  const { gm, gm2 } = table;
  await gm2.page.clock.setSystemTime(Date.now() + 7 * 3_600_000);
  await gm2.reload();
  const kit = await bringIn(table, "heroes", KIT);
  await api(gm, "startSession");
  await api(gm, "roll", kit, "pilot", { plusOne: true });
  await useTool(gm2, "The GM's desk");
  await expect(gm2.page.locator(".fm-desk").getByRole("row", { name: KIT })).toContainText("Just now");
  await api(gm2, "closeSession");
  await expect(gm.lastCard().getByRole("row", { name: KIT }).getByRole("cell")).toHaveText(["5", "0", "1", "4"]);
});

for (const mover of ["player1", "gm"]) {
  test(`a free step that ${mover} took is still used up after a reload, until the next round`, async ({
    openTable,
  }) => {
    const table = await openTable();
    const { gm, player1 } = table;
    await nameZones(table, { 1: "Dock", 2: "Shed", 3: "Crane" });
    const boxes = await zoneBoxes(gm);
    const middleOf = (zone) => ({
      x: boxes[zone].x + boxes[zone].width / 2,
      y: boxes[zone].y + boxes[zone].height / 2,
    });
    const dez = await bringIn(table, "heroes", DEZ, "Player 1");
    await gm.dropActor("heroes", DEZ, middleOf("Dock"));
    await gm.dropActor("opposition", "Gunmen", middleOf("Crane"));
    await api(gm, "startFight");
    await table[mover].moveToken(DEZ, middleOf("Shed"));
    await player1.reload();
    await player1.target("Gunmen");
    await skillOn(await player1.openSheet(dez), "Fisticuffs").click();
    await expect(panelOf(player1)).toContainText(/out of reach.*a roll of Athletics/);
    await gm.page.evaluate(async () => void (await game.combat.nextRound()));
    await expect(panelOf(player1)).toContainText("One free step");
  });
}

test("clearing the log keeps a bad choice, a cost and a Setup that are still to be chosen", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const kit = await bringIn(table, "heroes", KIT);
  await nextDice(table, 0, 0, -4);
  await api(gm, "roll", kit, "pilot", { difficulty: 1 });
  await api(gm, "roll", kit, "pilot", { action: "setup", difficulty: 1, name: "Smoke" });
  await api(gm, "roll", kit, "lore", { difficulty: 1 });
  await gm.lastCard().getByLabel("A serious cost").fill("It takes all night.");
  await button(gm.lastCard(), "Offer success at this cost").click();
  await edit(table, kit, { "system.resolve.value": 0 });
  await expect(gm.lastCard()).toContainText("A bad choice");
  await button(gm.page, "Clear Chat Log").click();
  await expectTold(gm, /3 cards are still in play/);
  await expect(gm.chat.getByRole("article")).toHaveText([/Smoke/, /It takes all night/, /A bad choice/]);
});
