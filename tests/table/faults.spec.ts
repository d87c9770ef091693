// Faults that tables have met in other systems. Those about the referee are in referee.spec.ts.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  edit,
  expectEverywhere,
  expectPile,
  GENERATIONS,
  KIT,
  nextDice,
  panelOf,
  pilesOf,
  sendRaw,
  skillOn,
  stateOf,
  unfolded,
  VINNIE,
} from "./play";

async function changeScene(table) {
  await table.gm.page.evaluate(async () => {
    const scene = await Scene.implementation.create({ name: "The pier" });
    await scene.activate();
  });
  await table.settled();
}

test("only the target is hurt, whatever the GM has since selected or opened", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const a = await gm.dropActor("opposition", "Gunmen");
  const b = await gm.dropActor("opposition", "Gunmen");
  await nextDice(table, 0, 0, 2);
  await player1.target(a.tokenUuid);
  await skillOn(await player1.openSheet(vinnie), "Shoot").click({ modifiers: ["Shift"] });
  await expect(gm.lastCard()).toContainText("No damage");
  await gm.select(b.tokenUuid);
  await gm.target(b.tokenUuid);
  await changeScene(table);
  await button(player1.lastCard(), "Reroll").click();
  await expectEverywhere(table, a.actorUuid, { grit: 2 });
  await expectEverywhere(table, b.actorUuid, { grit: 4 });
});

test("one player attacks another, and their next roll is an ordinary one", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  const { gm, player1, player2 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const kit = await bringIn(table, "heroes", KIT, "Player 2");
  await gm.dropActor("heroes", KIT);
  const sheet = await player1.openSheet(vinnie);
  await nextDice(table, 3, 0, 0);
  await player1.target(KIT);
  await skillOn(sheet, "Shoot").click({ modifiers: ["Shift"] });
  await button(player2.lastCard(), "Defend with Athletics").click();
  await expectEverywhere(table, kit, { grit: 3 });
  await skillOn(sheet, "Charm").click({ modifiers: ["Shift"] });
  await expect(player2.lastCard()).toContainText(`Overcome ${VINNIE}: Charm`);
  for (const seat of [player1, player2]) expect(await seat.notifications()).toEqual([]);
});

test("someone else's roll has no buttons, and a command for it is refused", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  const { gm, player1, player2 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const card = await api(player1, "roll", kit, "pilot");
  const attack = await api(gm, "roll", await bringIn(table, "opposition", "Gunman"), "shoot", { targets: [kit] });
  await expect(button(await unfolded(cardOf(player1, card)), "Reroll")).toBeVisible();
  await unfolded(cardOf(player2, card));
  await expect(player2.chat.getByRole("article")).toHaveCount(2);
  await expect(player2.chat.getByRole("article").getByRole("button")).toHaveCount(0);
  await expect(button(cardOf(gm, card), "Reroll")).toHaveCount(0);

  const writes = await table.writeCount();
  for (const [command, reason] of [
    [{ type: "reroll", card, actor: kit }, "notYours"],
    [{ type: "defend", card: attack, actor: kit, skill: "athletics" }, "notYours"],
    [{ type: "setDifficulty", card, difficulty: 0 }, "gmOnly"],
    [{ type: "undo", card: attack }, "gmOnly"],
  ]) {
    expect(await sendRaw(player2, command)).toMatchObject({ refusal: { reason } });
  }
  expect(table.writes).toHaveLength(writes);
});

for (const generation of GENERATIONS) {
  test(`a bystander learns nothing from a hidden roll that is rerolled or defended, as generation ${generation}`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation, users: ["gm", "player1", "player2"] });
    const { gm, player1, player2 } = table;
    const kit = await bringIn(table, "heroes", KIT, "Player 1");
    const voss = await bringIn(table, "opposition", "Dr. Voss");
    await nextDice(table, 0, 2, 0, 2, 3, -1, 2);
    for (const [mode, reroller] of [
      ["gm", player1],
      ["blind", gm],
    ]) {
      await player1.setRollMode(mode);
      const id = await api(player1, "roll", kit, "pilot", { difficulty: 3 });
      await button(cardOf(reroller, id), "Reroll").click();
      await expect(cardOf(gm, id)).toContainText("Success with style");
    }
    await gm.setRollMode("gm");
    const attack = cardOf(player1, await api(gm, "roll", voss, "shoot", { targets: [kit] }));
    await expect(attack).not.toContainText("%");
    await button(attack, "Defend with Athletics").click();
    await expect(attack).toContainText("3 Grit damage");
    await button(attack, "Reroll").click();
    await expect(attack).toContainText("1 Grit damage");
    await expect(attack).not.toContainText(/Fantastic|won by|Voss vs/);
    await expectEverywhere(table, kit, { grit: 4, chips: 2 });

    await expect(player2.chat.locator(".fm-card")).toHaveText(Array(3).fill("A hidden roll"));
    await expect(player2.page.locator(".fm-brief").filter({ hasNotText: /^\s*A hidden roll\s*$/ })).toHaveCount(0);
    await expect(player2.page.locator(".fm-die, .fm-total, .fm-result")).toHaveCount(0);
  });
}

test("undo gives back what was taken, once, and a later hit survives it", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "gm2"] });
  const { gm, gm2 } = table;
  const kit = await bringIn(table, "heroes", KIT);
  const voss = await bringIn(table, "opposition", "Dr. Voss");
  await edit(table, kit, { system: { autoDefend: true, grit: { value: 1 } } });
  await nextDice(table, 3, 0, 2, 0, 1, 0);
  const knockout = await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await expectEverywhere(table, kit, { grit: 0, statuses: ["out"] });
  await button(cardOf(gm, knockout), "Undo").click();
  await expectEverywhere(table, kit, { grit: 1, statuses: [] });
  await expect(button(cardOf(gm, knockout), "Undo")).toHaveCount(0);
  expect(await sendRaw(gm2, { type: "undo", card: knockout })).toMatchObject({ refusal: { reason: "cardUndone" } });
  await expectEverywhere(table, kit, { grit: 1 });

  await edit(table, kit, { "system.grit.value": 3 });
  const first = await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await api(gm, "roll", voss, "shoot", { targets: [kit] });
  await button(await unfolded(cardOf(gm, first)), "Undo").click();
  await expectEverywhere(table, kit, { grit: 2, statuses: [] });
  await expect(gm.lastCard()).toContainText("Grit goes from 3 to 2");
});

test("a mook token's damage is its own, and a hero's follows them to the next scene", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { actorUuid: vinnie } = await gm.dropActor("heroes", VINNIE);
  const hurt = await gm.dropActor("opposition", "Gunmen");
  const { twin, sidebar } = await gm.page.evaluate(async (uuid) => {
    const token = fromUuidSync(uuid);
    const [copy] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: 700 }]);
    return { twin: copy.actor.uuid, sidebar: game.actors.get(token.actorId).uuid };
  }, hurt.tokenUuid);
  await edit(table, vinnie, { "system.autoDefend": true });
  await nextDice(table, 3, 0, 1, 0, 1, 0);
  await api(gm, "roll", vinnie, "shoot", { targets: [hurt.actorUuid] });
  await api(gm, "roll", vinnie, "shoot", { targets: [hurt.actorUuid] });
  await api(gm, "roll", twin, "shoot", { targets: [vinnie] });
  await expectEverywhere(table, hurt.actorUuid, { grit: 0, statuses: ["out"] });
  for (const untouched of [twin, sidebar]) await expectEverywhere(table, untouched, { grit: 4, statuses: [] });

  await changeScene(table);
  expect(await stateOf(gm, (await gm.dropActor("heroes", VINNIE)).actorUuid)).toMatchObject({ grit: 2 });
});

test("a card outlives its actors and tokens, with their names and without its buttons", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const gunmen = await gm.dropActor("opposition", "Gunmen");
  await api(player1, "roll", vinnie, "shoot", { targets: [gunmen.actorUuid] });
  await api(gm, "roll", gunmen.actorUuid, "shoot", { targets: [vinnie] });
  await unfolded(player1.chat.locator(".chat-message").first());
  await expect(button(player1.chat, /Reroll|Defend/)).toHaveCount(3);
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    gunmen.tokenUuid,
  );
  await expect(player1.chat.getByRole("button", { name: /Reroll|Defend/, disabled: false })).toHaveCount(0);
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => null),
    vinnie,
  );
  for (const seat of table.seats) {
    await seat.reload();
    const cards = seat.chat.locator(".fm-card").filter({ hasText: "vs." });
    await expect(cards).toContainText([`${VINNIE} vs. Gunmen`, `Gunmen vs. ${VINNIE}`]);
    await expect(cards.getByRole("button")).toHaveCount(0);
  }
});

test("a hero dragged onto two scenes is one hero with one pile", async ({ openTable }) => {
  const table = await openTable();
  const first = await table.gm.dropActor("heroes", VINNIE);
  await api(table.gm, "giveChips", first.actorUuid, 2);
  await changeScene(table);
  const second = await table.gm.dropActor("heroes", VINNIE);
  expect([second.actorUuid, await bringIn(table, "heroes", VINNIE)]).toEqual([first.actorUuid, first.actorUuid]);
  await expect(pilesOf(table.player1).getByRole("listitem")).toHaveCount(1);
  await expectPile(table.player1, VINNIE, 7);
});

for (const [situation, options] of [
  ["no scene is open", { noScene: true }],
  ["the canvas is off", { noCanvas: true }],
]) {
  test(`rolls, attacks, chips and recovery work when ${situation}`, async ({ openTable }) => {
    const table = await openTable(options);
    const { gm, player1 } = table;
    const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
    const gunmen = await bringIn(table, "opposition", "Gunmen");
    await nextDice(table, 1, 0, 2, 0);
    await button(pilesOf(player1), VINNIE).click();
    await skillOn(player1.page.locator(".fm-sheet"), "Shoot").click();
    await panelOf(player1).getByLabel("Target").selectOption("Gunmen (4 standing)");
    await panelOf(player1).getByLabel("+1 for a chip").check();
    await button(panelOf(player1), "Roll").click();
    await expectEverywhere(table, gunmen, { grit: 2 });
    await api(gm, "roll", gunmen, "shoot", { targets: [vinnie] });
    await button(player1.lastCard(), "Defend with Athletics").click();
    await expectEverywhere(table, vinnie, { grit: 2, chips: 4 });
    await api(gm, "endScene");
    await button(pilesOf(gm), `Give ${VINNIE} a chip`).click();
    await expectEverywhere(table, vinnie, { grit: 3, chips: 5 });
  });
}
