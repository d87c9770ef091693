// A result is worded for whoever reads it, and by the rules that it was rolled under.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  cardWith,
  DEZ,
  dialogOf,
  edit,
  expectEverywhere,
  KIT,
  nextDice,
  sendRaw,
  setRules,
  switchOn,
  useTool,
} from "./play";

async function withKit(openTable, users = ["gm", "player1"]) {
  const table = await openTable({ users });
  return { table, gm: table.gm, player: table.player1, kit: await bringIn(table, "heroes", KIT, "Player 1") };
}

async function offerCost(card, text = "It takes all night.") {
  await card.getByLabel("A serious cost").fill(text);
  await button(card, "Offer success at this cost").click();
}

const storedText = (seat, id) => seat.page.evaluate((id) => game.messages.get(id).content, id);

test("a contest says who won, and nobody is sold a reroll once the loser has bought success", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable, ["gm", "player1", "player2"]);
  const dez = await bringIn(table, "heroes", DEZ, "Player 2");
  await nextDice(table, -4, 4);
  await api(player, "roll", kit, "pilot", { action: "contest", targets: [dez] });
  const card = table.player2.lastCard();
  await button(card, "Roll Pilot").click();
  await expect(card).toContainText(`${DEZ} wins.`);
  await expect(card).not.toContainText(/You fail|Failure/);
  await offerCost(gm.lastCard());
  await button(player.lastCard(), "Take it").click();
  await expect(card).toContainText("Success at a serious cost");
  await expect(button(card, "Reroll")).toHaveCount(0);
});

test("a quick conflict says who won", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await setRules(table, { quickConflict: {} });
  await nextDice(table, 4, -4);
  await api(player, "roll", kit, "shoot", { targets: [await bringIn(table, "opposition", "Gunmen")] });
  await expect(gm.lastCard()).toContainText("The attacker wins, and Gunmen loses");
});

test("a request agrees with a roll that was bought at a cost", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  const request = await api(gm, "requestRoll", [kit], { skill: "lore", difficulty: 4 });
  await nextDice(table, 0);
  await button(player.lastCard(), "Roll Lore").click();
  await offerCost(cardWith(gm, "Failure").and(gm.chat.locator(`:not([data-message-id="${request}"])`)));
  await button(player.lastCard(), "Take it").click();
  await expect(cardOf(gm, request)).toContainText("Success at a serious cost");
});

test("the cost of a blind roll is the player's to take, without seeing the dice", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await player.setRollMode("blind");
  await nextDice(table, -1);
  await api(player, "roll", kit, "lore", { difficulty: 4 });
  await offerCost(gm.lastCard());
  await expect(player.lastCard()).toContainText("It takes all night.");
  await expect(player.lastCard()).not.toContainText(/Great|Poor|−1/);
  await expect(player.lastCard().locator(".fm-die")).toHaveCount(0);
  await button(player.lastCard(), "Take it").click();
  await expect(gm.lastCard()).toContainText("Success at a serious cost");
});

test("a card says that a reroll risks the chip given for style, and that it was lost", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await nextDice(table, 2, -2);
  await api(player, "roll", kit, "pilot", { difficulty: 1 });
  await button(gm.lastCard(), "Give a chip for style").click();
  await expect(player.lastCard()).toContainText("the chip given for it goes back too");
  await button(player.lastCard(), "Reroll").click();
  await expectEverywhere(table, kit, { chips: 4 });
  await expect(player.lastCard()).toContainText("no longer has style, so the chip given for it goes back");
});

test("old cards keep their words when the rules are switched", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.resolve.value": 1 })), kit);
  const ids = [await api(gm, "startSession"), await api(gm, "endScene"), await api(player, "fullDefense", kit)];
  const texts = () => Promise.all(ids.map((id) => cardOf(player, id).locator(".fm-card").textContent()));
  await table.settled();
  const before = await texts();
  await setRules(table, { dicePool: {}, stress: {}, compels: {} });
  await player.reload();
  expect(await texts()).toEqual(before);
});

test("in first-session mode End scene says that it restores everything", async ({ openTable }) => {
  const { table, gm } = await withKit(openTable);
  await switchOn(table, "firstSession");
  await useTool(gm, "End scene");
  await expect(dialogOf(gm)).toContainText("regains all of their Grit");
});

test("an exported log has who, what, the result and the reason, but nothing of a hidden roll", async ({
  openTable,
}) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await nextDice(table, 1, 1);
  const roll = await api(player, "roll", kit, "pilot", { difficulty: 4 });
  expect(await storedText(gm, roll)).toMatch(/Kit Mallory rolls Pilot: Superb.*Great.*Success/s);
  await api(gm, "giveChips", kit, 1, "For <b>nerve</b>");
  expect(await storedText(gm, await gm.lastCard().getAttribute("data-message-id"))).toMatch(
    /Kit Mallory.*For &lt;b&gt;nerve/s,
  );
  await player.setRollMode("blind");
  const hidden = await api(player, "roll", kit, "pilot", { difficulty: 4 });
  expect(await storedText(player, hidden)).toBe("<p>A hidden roll</p>");
  await button(gm.lastCard(), "Reveal").click();
  await expect.poll(() => storedText(player, hidden)).toContain("Superb");
});

test("a lost Reroll or Undo says why", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable);
  const gunmen = await gm.dropActor("opposition", "Gunmen");
  await nextDice(table, 0, 0);
  const attack = await api(player, "roll", kit, "shoot", { targets: [gunmen.actorUuid], plusOne: true });
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), gunmen.tokenUuid);
  await expect(cardOf(player, attack)).toContainText("The other side of that roll is no longer in the game.");
  // As sixty later changes would leave it.
  await edit(table, kit, { "system.ledger": [] });
  await expect(cardOf(gm, attack)).toContainText(`Too much has happened to ${KIT}`);
});

test("under Caper's skills a Knack names the skill in force, and the skill Grit is told from the pool", async ({
  openTable,
}) => {
  const { table, gm, player, kit } = await withKit(openTable);
  await gm.page.evaluate(async (uuid) => {
    const system = {
      shape: "spend",
      casting: true,
      skill: "occult",
      description: "<p>Roll Occult to raise a ward.</p>",
    };
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Ward", type: "knack", system }]);
  }, kit);
  await setRules(table, { skillLists: { list: "caper" } });
  await api(player, "useKnack", kit, "Ward");
  await expect(cardWith(player, "raise a ward")).not.toContainText("Occult");
  await api(gm, "requestRoll", [kit], { skill: "willpower" });
  await expect(button(player.lastCard(), "Roll Grit (skill)")).toBeVisible();
});

test("a card follows what it shows of others: an absent hero's help, and a Knack's text", async ({ openTable }) => {
  const { table, gm, player, kit } = await withKit(openTable, ["gm", "gm2", "player1"]);
  await setRules(table, { absent: {} });
  const dez = await bringIn(table, "heroes", DEZ);
  const knack = cardOf(player, await api(gm, "useKnack", dez, "Let Me See That", "Whose hat?"));
  const item = await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Let Me See That").uuid, dez);
  await edit(table, item, { "system.description": "<p>Reworded.</p>" });
  await expect(knack).toContainText("Reworded.");
  await api(player, "roll", kit, "pilot", { difficulty: 4 });
  await sendRaw(table.gm2, { type: "house", rule: "absent", act: "leave", actor: dez, reason: "Ill" });
  await expect(button(player.lastCard(), DEZ)).toBeVisible();
});
