// Asking for rolls, costs and gifts, contests, Setups from the GM, and clocks.
import { expect, test } from "./driver";
import {
  answerDialog,
  api,
  bringIn,
  button,
  cardOf,
  cardWith,
  DEZ,
  dockOf,
  expectEverywhere,
  expectPile,
  expectTold,
  formOf,
  KIT,
  nextDice,
  panelOf,
  sendRaw,
  skillOn,
  unfolded,
  useTool,
  VINNIE,
} from "./play";

async function twoHeroes(openTable) {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  return {
    table,
    vinnie: await bringIn(table, "heroes", VINNIE, "Player 1"),
    kit: await bringIn(table, "heroes", KIT, "Player 2"),
  };
}

test("the GM asks for a roll against each hero's own skill, sees the odds, and each answers with one click", async ({
  openTable,
}) => {
  const { table, vinnie } = await twoHeroes(openTable);
  const { gm, player1, player2 } = table;
  const form = await useTool(gm, "Ask for a roll");
  await form.getByLabel(/^\s*Skill/).selectOption("Athletics");
  await form.getByLabel("Difficulty").selectOption("The skill +1");
  await expect(form).toContainText("Athletics +3 against Great (+4): 38%");
  await button(form, /^Ask$/).click();
  await expectTold(gm, /Tick at least one hero/);
  for (const name of [VINNIE, KIT]) await form.getByLabel(name).check();
  await button(form, /^Ask$/).click();

  const request = (seat) => cardWith(seat, "The GM asks for a roll");
  await nextDice(table, 1, 4);
  await button(request(player1), "Roll Athletics +2").dblclick();
  await expect(player2.lastCard()).toContainText("The difficulty was Good (+3).");
  await button(request(player2), "Roll Athletics +3").click();
  await table.settled();
  await expect((await unfolded(request(gm))).getByRole("group")).toHaveText([
    /Success with style/,
    /Success at a minor cost/,
  ]);
  const card = await request(gm).getAttribute("data-message-id");
  expect(await sendRaw(player1, { type: "answerRequest", card, actor: vinnie, skill: "athletics" })).toMatchObject({
    refusal: { reason: "alreadyRolled" },
  });

  await button(cardWith(gm, `${KIT}: Athletics`), "Give a chip for style").click();
  await expectPile(player1, KIT, 6);
  await cardWith(gm, `${VINNIE}: Athletics`).getByLabel("Pick a suggestion").selectOption("Somebody hears you.");
  await button(cardWith(gm, `${VINNIE}: Athletics`), "Name the cost").click();
  await expect(cardWith(player1, `${VINNIE}: Athletics`)).toContainText(/A minor cost\s*Somebody hears you/);
});

test("a hero may choose the skill, and may leave the GM's offer", async ({ openTable }) => {
  const { table, vinnie } = await twoHeroes(openTable);
  const { gm, player1, player2 } = table;
  await api(gm, "requestRoll", [vinnie], { difficulty: 4 });
  await expect(player2.lastCard().getByRole("button")).toHaveCount(0);
  await nextDice(table, 0);
  await button(player1.lastCard(), "Lore +0").click();
  await gm.lastCard().getByLabel("A serious cost").fill("It takes all night.");
  await gm.lastCard().getByLabel("A serious cost").press("Enter");
  await expect(player2.lastCard()).toContainText("It takes all night.");
  await expect(player2.lastCard().getByRole("button")).toHaveCount(0);
  await button(player1.lastCard(), "Leave it").click();
  await expect(gm.lastCard()).toContainText(/Failure.*Cost refused/s);
});

test("a requested roll can take help, and still answers the request", async ({ openTable }) => {
  const { table, vinnie } = await twoHeroes(openTable);
  const { gm, player1 } = table;
  const request = await api(gm, "requestRoll", [vinnie], { difficulty: 1, relative: true });
  await button(player1.lastCard(), "With help or a modifier").click();
  await panelOf(player1).getByLabel("Skill", { exact: true }).selectOption("Athletics");
  await button(panelOf(player1), "Teamwork").click();
  await panelOf(player1).getByRole("checkbox", { name: KIT }).check();
  await nextDice(table, 0);
  await button(panelOf(player1), /^Roll$/).click();
  await expect(gm.lastCard()).toContainText("The difficulty was Good (+3).");
  await expect(cardOf(gm, request)).toContainText("Success at a minor cost");
});

test("two heroes roll against each other, and nobody is hurt", async ({ openTable }) => {
  const { table, vinnie, kit } = await twoHeroes(openTable);
  const { player1, player2 } = table;
  await skillOn(await player1.openSheet(vinnie), "Deceit").click();
  await panelOf(player1).getByLabel("Contest").check();
  await panelOf(player1).getByLabel("Target").selectOption(KIT);
  await panelOf(player1).getByLabel("They roll").selectOption("Empathy");
  await nextDice(table, 0, 0);
  await button(panelOf(player1), /^Roll$/).click();
  await button(player2.lastCard(), "Roll Empathy +0").click();
  await expect(player1.lastCard()).toContainText(`${VINNIE} does it with style`);
  await expectEverywhere(table, kit, { grit: 5, resolve: 4 });
});

test("a Setup goes when a reroll fails, and one from the GM is offered on the Defend buttons", async ({
  openTable,
}) => {
  const { table, vinnie, kit } = await twoHeroes(openTable);
  const { gm, player1, player2 } = table;
  await nextDice(table, 0, -4, 1, 0);
  await api(player1, "roll", vinnie, "deceit", { action: "setup", name: "A tall story", difficulty: 2 });
  await button(player1.lastCard(), KIT).click();
  await expectEverywhere(table, kit, { statuses: ["setup"] });
  await button(player1.lastCard(), "Reroll").click();
  await expectEverywhere(table, kit, { statuses: [] });
  await expect(player2.lastCard()).toContainText("The Setup is lost: A tall story");

  const form = await useTool(gm, "Give a Setup");
  await form.getByLabel("Setup's name").fill("Behind the piano");
  await form.getByLabel("Give it to").selectOption(KIT);
  await button(form, "Give the Setup").click();
  await api(gm, "giveSetup", kit, "Smoke");
  await api(gm, "roll", await bringIn(table, "opposition", "Gunman"), "shoot", { targets: [kit] });
  await player2.lastCard().getByLabel("Use Setup: Smoke").check();
  await player2.lastCard().getByLabel("Use Setup: Behind the piano").check();
  await expect(player2.lastCard().getByLabel("Use Setup: Smoke")).not.toBeChecked();
  await button(player2.lastCard(), "Defend with Athletics +5").click();
  await expect(player2.lastCard()).toContainText("Still to use: Smoke");
  await button(await gm.openSheet(kit), "Remove Smoke").click();
  await expectEverywhere(table, kit, { grit: 5, statuses: [] });
});

test("a reroll keeps the target, the Setup and the helper, and redoes the damage", async ({ openTable }) => {
  const { table, vinnie } = await twoHeroes(openTable);
  const { gm, player1 } = table;
  const { actorUuid: gunmen } = await gm.dropActor("opposition", "Gunmen");
  await api(gm, "giveSetup", vinnie, "High ground");
  await player1.target("Gunmen");
  await skillOn(await player1.openSheet(vinnie), "Shoot").click();
  await panelOf(player1).getByLabel("Use Setup: High ground").check();
  await button(panelOf(player1), "Teamwork").click();
  await panelOf(player1).getByRole("checkbox", { name: KIT }).check();
  await nextDice(table, 0, 0, -2);
  await button(panelOf(player1), /^Roll$/).click();
  await expectEverywhere(table, gunmen, { grit: 1 });
  await player1.clearTargets();
  await button(player1.lastCard(), "Reroll").click();
  await expectEverywhere(table, gunmen, { grit: 3 });
  for (const text of ["vs. Gunmen", "Setup: High ground +2", `Help: ${KIT} +1`])
    await expect(gm.lastCard()).toContainText(text);
  await expect(gm.lastCard().getByRole("img", { name: /now replaced.*Superb/ })).toBeVisible();
  await expect(gm.lastCard().getByRole("img", { name: /dice show.*Good/ })).toBeVisible();
});

test(
  "three heroes answer one card at once, one of them double-clicking",
  { tag: "@preview" },
  async ({ openTable }) => {
    const table = await openTable({ users: ["gm", "player1", "player2", "player3"] });
    const heroes = [];
    for (const [index, name] of [VINNIE, KIT, DEZ].entries())
      heroes.push(await bringIn(table, "heroes", name, `Player ${index + 1}`));
    const absent = await bringIn(table, "heroes", "Ossie Kowal");
    const hum = await table.gm.openSheet(await bringIn(table, "opposition", "The Hum"));
    await hum.getByLabel("Ossie Kowal").uncheck();
    await table.settled();
    await nextDice(table, -1, 0, 0, 0);
    await button(hum, "Roll against those present").click();
    await table.settled();
    table.setDelay(40);
    const defend = (seat) => button(cardWith(seat, "The Hum vs."), "Defend with Nerve");
    await Promise.all([defend(table.player3).click(), defend(table.player1).dblclick(), defend(table.player2).click()]);
    for (const [index, resolve] of [1, 3, 4].entries()) await expectEverywhere(table, heroes[index], { resolve });
    await expectEverywhere(table, absent, { resolve: 4 });
    expect(table.diceLeft).toBe(0);
  },
);

test("an immune horror shrugs off a hit without saying why, until the condition is met", async ({ openTable }) => {
  const { table, kit } = await twoHeroes(openTable);
  const { gm, player2 } = table;
  const { actorUuid: captain } = await gm.dropActor("opposition", "The Drowned Captain");
  await nextDice(table, 2, 0, 2, 0);
  await api(player2, "roll", kit, "shoot", { targets: [captain] });
  await expect(player2.lastCard()).toContainText("does nothing at all");
  await expect(player2.page.locator("body")).not.toContainText("rings the bell");
  await (await gm.openSheet(captain)).getByLabel("Condition met").check();
  await table.settled();
  await api(player2, "roll", kit, "shoot", { targets: [captain] });
  await expectEverywhere(table, captain, { grit: 3 });
});

test("a clock is in everyone's view, ticks from a card, and turns back when that card is undone", async ({
  openTable,
}) => {
  const { table, kit } = await twoHeroes(openTable);
  const { gm, player1, player2 } = table;
  await (await useTool(gm, "Start a clock")).getByLabel("Name").fill("The tide");
  await button(formOf(gm), "Start the clock").click();
  await expect(dockOf(player1)).toContainText(/The tide\s*0 of 4/);
  await expect(button(dockOf(player1), "The tide")).toHaveCount(0);
  await button(dockOf(gm), "Tick The tide").click();
  const card = await api(player2, "roll", kit, "pilot");
  await button(cardOf(gm, card), "Tick The tide").click();
  await expect(dockOf(player1)).toContainText("2 of 4");
  await button(cardOf(gm, card), "Undo").click();
  await expect(dockOf(player1)).toContainText("1 of 4");
  await button(dockOf(gm), "Remove The tide").click();
  await answerDialog(gm, "Remove it");
  await expect(dockOf(player1)).not.toContainText("The tide");
});
