import { expect, test } from "../driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  cardOf,
  DEZ,
  dockOf,
  edit,
  expectEverywhere,
  expectTold,
  formOf,
  KIT,
  nextDice,
  readApi,
  rowOf,
  useTool,
  VINNIE,
} from "../play";
import { flip } from "./switches";

const overviewOf = (seat) => seat.page.locator(".fm-overview");

test("a player writes their story, and the GM pulls a hook as an announcement and then as a compel", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await edit(table, await bringIn(table, "heroes", DEZ), { "system.house.concept": "" });
  await flip(table, "Story fields");
  await useTool(gm, "The heroes' stories");
  const hooks = "Owes <b>Big Sal</b> a plane\nA brother lost over the Andes";
  const sheet = await player1.openSheet(kit);
  await button(sheet, /^Edit$/).click();
  for (const [label, text] of [
    ["High concept", "Barnstormer for hire"],
    ["Hooks for the GM", hooks],
    ["Need", "To trust a copilot"],
  ]) {
    await sheet.getByRole("textbox", { name: label }).fill(text);
    await sheet.getByRole("textbox", { name: label }).blur();
    await table.settled();
  }
  await expect(sheet.getByLabel("Hooks for the GM")).toHaveValue(hooks);
  await player1.closeWindows();
  await expect(rowOf(overviewOf(gm), KIT)).toContainText(/Barnstormer for hire.*To trust a copilot/s);
  await expect(rowOf(overviewOf(gm), DEZ)).toContainText("Nothing is written yet.");
  await button(overviewOf(gm), "Big Sal").click();
  await expect(player1.lastCard()).toContainText(/A hook is pulled.*Owes <b>Big Sal<\/b> a plane/s);

  await gm.closeWindows();
  await flip(table, "Compels");
  await useTool(gm, "The heroes' stories");
  await button(overviewOf(gm), /Andes.*Pull as a compel/).click();
  await expect(gm.lastCard()).toContainText("Kit Mallory is deciding.");
  await button(player1.lastCard(), "Accept").click();
  await expectEverywhere(table, kit, { chips: 6 });

  await gm.closeWindows();
  const form = await useTool(gm, "Offer a compel");
  await form.getByLabel("Hero").selectOption(kit);
  await button(form, "Offer it").click();
  await expectTold(gm, /Type something first/);
  await form.getByLabel("The complication").fill("The engine coughs");
  await button(form, "Offer it").click();
  await player1.lastCard().getByLabel("name your Setup").fill("I know this engine");
  await button(player1.lastCard(), "Refuse").click();
  await expectEverywhere(table, kit, { chips: 5 });
  expect(await readApi(gm, "setups", kit)).toMatchObject([{ name: "I know this engine" }]);
  await button(gm.lastCard(), "Undo").click();
  await expectEverywhere(table, kit, { chips: 6 });

  await flip(table, "Story fields");
  await expect(await player1.openSheet(kit)).not.toContainText("Barnstormer for hire");
  await flip(table, "Story fields");
  await expect(await player1.openSheet(kit)).toContainText(/Barnstormer for hire.*Andes/s);
});

test("an absent hero sits out a fight and pitches in, turning +1 against +2 into a success", async ({ openTable }) => {
  const table = await openTable({ generation: 13 });
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const vinnie = await bringIn(table, "heroes", VINNIE);
  await bringIn(table, "opposition", "Gunmen");
  await flip(table, "Absent hero");
  await api(gm, "startFight");
  const form = await useTool(gm, "Mark a hero absent");
  await form.getByLabel("Hero").selectOption(vinnie);
  await form.getByLabel("Reason").fill("Held up in Cairo");
  await button(form, "Mark absent").click();
  await expect(dockOf(player1)).toContainText("Vinnie Fiorello is away: Held up in Cairo");
  await expect(dockOf(player1).getByText("Yet to act")).not.toContainText(VINNIE);
  await useTool(gm, /desk/i);
  await expect(gm.page.getByRole("row", { name: VINNIE })).toContainText("Away");
  await gm.closeWindows();

  await nextDice(table, -3);
  const card = cardOf(player1, await api(player1, "roll", kit, "pilot", { difficulty: 2 }));
  await expect(card).toContainText(/\+1\s*Average.*Failure/s);
  await button(card, /Vinnie Fiorello pitches in.*Good \(\+3\)/).click();
  await expect(card).toContainText(/\+3\s*Good.*Kit Mallory paid a chip.*Success/s);
  await expectEverywhere(table, kit, { chips: 4 });
  await expect(button(card, "pitches in")).toHaveCount(0);
  await gm.page.evaluate(() => game.combat.nextRound());
  await button(dockOf(gm), "Bring back").click();
  await expect(dockOf(player1).getByText("Yet to act")).toContainText(VINNIE);
});

test("a bill of 3 is met by a 1-box and a mild debt, which the GM clears and settles", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await bringIn(table, "heroes", DEZ);
  await flip(table, "Cash");
  await useTool(gm, "Cash and debts");
  const books = overviewOf(gm);
  await button(books, "Unlock the 1-box").click();
  await button(books, "Unlock the 2-box").click();
  await button(books, "Ask for a sum").click();
  await formOf(gm).getByLabel("Sum").fill("3");
  await formOf(gm).getByLabel("What for").fill("Passage to Macao");
  await button(formOf(gm), "Present the bill").click();

  const bill = player1.lastCard();
  await button(bill, "Put in the 1-box").click();
  await expect(bill).toContainText("2 short");
  await expect(button(bill, /^Pay$/)).toHaveCount(0);
  await bill.getByLabel("Name the debt").fill("A favor for the captain");
  await button(bill, "Take on the debt").click();
  await button(bill, /^Pay$/).click();
  await expect(gm.lastCard()).toContainText(/puts in 1.*Mild debt \(2\).*Paid/s);
  const sheet = await player1.openSheet(kit);
  await expect(sheet.getByRole("img", { name: "The 1-box is spent." })).toBeAttached();
  await expect(sheet).toContainText("A favor for the captain");

  await button(books, "Clear all boxes").click();
  await expect(sheet.getByRole("img", { name: "The 1-box is free." })).toBeAttached();
  await button(books, "Settle: A favor for the captain").click();
  await answerDialog(gm, "Settle the debt");
  await expect(sheet).not.toContainText("A favor for the captain");
  await player1.closeWindows();
  await gm.page.evaluate(async () => void (await game.settings.set(game.system.id, "houseRules", { rules: [] })));
  await expect(books).toHaveCount(0);
});

test("an extended contest is played to 3 on one card, with a chip, advantage and a reroll", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await gm.dropActor("opposition", "Gunmen");
  const { tokenUuid: lurker } = await gm.dropActor("opposition", "Gunman");
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ hidden: true })), lurker);
  await flip(table, ["Extended contest", "Advantage and disadvantage"]);
  const form = await useTool(gm, "Start an extended contest");
  await expect(form.getByLabel("Other side").getByRole("option")).toHaveText(["Gunmen", KIT]);
  await form.getByLabel("Their skill").selectOption("pilot");
  await form.getByLabel("Opposed with").selectOption("shoot");
  await form.getByLabel("At stake").fill("Out of the canyon");
  await button(form, "Begin the contest").click();

  const card = player1.lastCard();
  await nextDice(table, 1, 0);
  await button(card, "Roll Pilot").click();
  await expect(gm.lastCard()).toContainText(/Kit Mallory 2, Gunmen 0.*\+5 to \+2: Kit Mallory scores 2/s);
  await card.getByLabel("+1 for a chip").check();
  await card.getByLabel(/^\s*Advantage/).check();
  await nextDice(table, -4, -3, 1, 0, -1);
  await button(card, /Roll Pilot.*\+5/).click();
  await expect(card).toContainText("Kit Mallory 2, Gunmen 1");
  await expect(card.getByLabel("+1 for a chip")).not.toBeChecked();
  await button(card, "Reroll").click();
  await expect(gm.lastCard()).toContainText(/Kit Mallory wins.*Kit Mallory 3, Gunmen 0/s);
  await expectEverywhere(table, kit, { chips: 3 });
  await button(gm.lastCard(), "Undo").click();
  await expectEverywhere(table, kit, { chips: 5 });
});

test("the timer follows play on a screen whose clock is wrong, ticks in place, and only nudges", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await bringIn(table, "heroes", KIT, "Player 1");
  await bringIn(table, "opposition", "Gunmen");
  await player1.page.clock.setSystemTime(0);
  await player1.reload();
  await flip(table, "Turn timer", { Seconds: "120" });
  const digitsOf = (seat) => dockOf(seat).getByRole("timer", { name: "Turn timer" });
  await expect(digitsOf(gm)).toHaveText("2:00");
  await expect(digitsOf(player1)).toHaveCount(0);

  await api(gm, "startFight");
  await expect(digitsOf(player1)).toHaveText(/^1:5\d$/);
  await expect(button(dockOf(player1), "turn timer")).toHaveCount(0);
  const writes = await table.writeCount();
  const touched = await player1.page.evaluate(async () => {
    const roles = new Set();
    new MutationObserver((changes) => changes.forEach(({ target }) => roles.add(target.role))).observe(document.body, {
      subtree: true,
      childList: true,
    });
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return [...roles];
  });
  expect([touched, table.writes.length]).toEqual([["timer"], writes]);

  await button(dockOf(gm), "Pause the turn timer").click();
  await expect(dockOf(gm)).toContainText("Paused");
  await expect(digitsOf(player1)).toHaveText(await digitsOf(gm).textContent());
  await button(dockOf(gm), /^Start the turn timer/).click();
  await table.settled();
  await gm.page.evaluate(async () => {
    const [note] = game.settings.get(game.system.id, "houseNotes").notes;
    await game.settings.set(game.system.id, "houseNotes", {
      notes: [{ ...note, value: { ...note.value, spent: 117_000 } }],
    });
  });
  await expect(dockOf(player1).getByRole("status").filter({ hasText: "Time to decide!" })).toBeVisible();
  await button(rowOf(await player1.tracker(), KIT), "End turn").click();
  await expect(digitsOf(player1)).toHaveText(/^1:5\d$/);
});
