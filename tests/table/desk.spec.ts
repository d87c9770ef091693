import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  barOf,
  bringIn,
  button,
  cardOf,
  closeSession,
  DEZ,
  dockOf,
  edit,
  expectEverywhere,
  expectPile,
  formOf,
  KIT,
  nextDice,
  pilesOf,
  unfolded,
  useTool,
  VINNIE,
} from "./play";

const deskOf = (seat) => seat.page.locator(".fm-desk");

/** Puts the GM's clock forward. */
async function waitMinutes({ gm }, minutes) {
  await gm.page.clock.setSystemTime(Date.now() + minutes * 60_000);
  await gm.reload();
}

test("the desk follows the party, the scene and the open questions", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const dez = await bringIn(table, "heroes", DEZ, "Player 1");
  const kit = await bringIn(table, "heroes", KIT);
  for (const { page } of table.seats) await page.keyboard.press("Shift+G");
  const desk = deskOf(gm);
  const row = (name) => desk.getByRole("row", { name });
  await expect(row(KIT)).toContainText("Pilot +4 · Athletics +3 · Shoot +3");
  await expect(row(KIT)).toContainText("Blank: Prowl, Lore, Occult, Empathy, Deceit, Resources");
  await expect(deskOf(player1)).toHaveCount(0);

  for (let roll = 0; roll < 3; roll++) await api(player1, "roll", dez, "prowl");
  await edit(table, kit, { "system.grit.value": 2 });
  await api(gm, "giveSetup", kit, "Smoke");
  await expect(row(KIT)).toContainText(/\+2 Smoke.*2\/5.*None yet\s*Overdue/s);
  await expect(row(DEZ)).toContainText("Just now");

  await button(desk, "Zones and features").click();
  await formOf(gm).getByLabel("Zone 1").fill("The pier");
  await formOf(gm).getByLabel("Enemy's objective").fill("Cast off");
  await button(formOf(gm), "Save").click();
  await expect(desk).toContainText(/Cast off.*The pier/s);

  await api(player1, "useKnack", dez, "Let Me See That", "Whose hat is this?");
  await button(desk, `Answer ${DEZ}`).click();
  await formOf(gm).getByLabel("Answer").fill("The mayor's.");
  await button(formOf(gm), "Answer, and file it").click();
  await expect(desk).toContainText("You owe no answers.");
  await expect(player1.lastCard()).toContainText("The mayor's.");
});

test("a recovery shows its result first, and can be undone", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const roll = await api(player1, "roll", kit, "pilot");
  await edit(table, kit, { "system.grit.value": 2, "system.resolve.value": 0 });
  await useTool(gm, "End scene");
  await expect(gm.page.locator(".fm-dialog").getByRole("row", { name: KIT })).toContainText(/2 → 4.*0 → 2/s);
  await expectEverywhere(table, kit, { grit: 2 });
  await answerDialog(gm, "End scene");
  await expectEverywhere(table, kit, { grit: 4, resolve: 2, statuses: [] });
  await expect(button(await unfolded(cardOf(player1, roll)), "Reroll")).toHaveCount(0);
  await button(gm.lastCard(), "Undo").click();
  await expectEverywhere(table, kit, { grit: 2, resolve: 0, statuses: ["broken"] });
  await expect(button(cardOf(player1, roll), "Reroll")).toBeVisible();
  await expect(player1.chat.locator(".fm-card").getByText("A bad choice")).toHaveCount(1);
});

test("an award is announced with its reason, and the session closes with what each earned and spent", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await bringIn(table, "heroes", VINNIE);
  await api(gm, "startSession");
  const form = await useTool(gm, "Give chips");
  await form.getByLabel("What for").fill("Flying <i>under</i> the bridge");
  await form.getByLabel(KIT).check();
  await button(form, "Give a chip each").click();
  await expect(player1.lastCard()).toContainText(
    /The GM gives a chip to\s*Kit Mallory.*Flying <i>under<\/i> the bridge/s,
  );
  await expectPile(player1, KIT, 6);
  await nextDice(table, 0, 0);
  await api(player1, "roll", kit, "pilot", { plusOne: true });
  await button(player1.lastCard(), "Reroll").click();
  await expectPile(gm, KIT, 4);
  await closeSession(table);
  await expect(player1.lastCard().getByRole("row", { name: KIT }).getByRole("cell")).toHaveText(["5", "1", "2", "4"]);
});

test("coaching is the GM's alone, goes when it is followed or dismissed, and can be silenced", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await bringIn(table, "heroes", KIT, "Player 1");
  await bringIn(table, "heroes", VINNIE);
  const coachOf = (seat) => dockOf(seat).locator(".fm-dock-tip");
  await api(gm, "startSession");
  await waitMinutes(table, 31);
  await expect(coachOf(gm)).toContainText("no chip given yet");
  await expect(coachOf(player1)).toHaveCount(0);
  await button(pilesOf(gm), `Give ${KIT} a chip`).click();
  await expect(dockOf(gm)).toContainText(`${KIT} has sat on a full pile`);
  await button(dockOf(gm), "Got it").click();
  await expect(dockOf(gm)).toContainText(`${VINNIE} has sat on a full pile`);
  await button(dockOf(gm), "Stop coaching").click();
  await expect(barOf(gm)).toBeVisible();
  await expect(coachOf(gm)).toHaveCount(0);
  await gm.reload();
  await expect(barOf(gm)).toBeVisible();
  await expect(coachOf(gm)).toHaveCount(0);
});
