// The d20 game with Foundry's own controls used in the middle of it.
import { expect, test } from "../driver";
import { barOf, edit } from "../play";
import { act, D20, expectPools, formOf, GOBLIN, GUARD, MAREN, nextRolls, setScene, submit, useTool } from "./play";

test("tokens that are hidden, copied, marked Out or deleted in a fight", async ({ openTable }) => {
  const table = await openTable({ modules: [D20] });
  const { gm, player1: player } = table;
  const onToken = async (name, act) => {
    await gm.page.evaluate(`(${act})(canvas.scene.tokens.getName(${JSON.stringify(name)})).then(() => undefined)`);
    await table.settled();
  };
  async function affect(name, field, text) {
    await useTool(gm, "Harm, heal or condition");
    await formOf(gm).getByRole("checkbox", { name, exact: true }).check();
    await formOf(gm).getByLabel(field, { exact: true }).fill(text);
    await submit(gm, "Apply");
  }
  await setScene(table, { [MAREN]: "Player 1" });
  await gm.dropActor("opposition", "Gunmen");
  await onToken(GOBLIN, (token) => token.update({ hidden: true }));
  await nextRolls(table, [20, 5, 18, 3]);
  await barOf(gm).getByRole("button", { name: "Start a fight" }).click();
  await barOf(gm).getByRole("button", { name: "Move 30" }).click();
  await expect(gm.lastCard()).toContainText("Moves");
  expect(await gm.page.evaluate(() => game.combat.combatants.size)).toBe(3);

  // No dice are left, so a roll for the actor in the sidebar would fail the test.
  await onToken(GOBLIN, (token) => token.delete());
  await expect(barOf(player)).toContainText("3 of 3 points");
  await expect(player.chat).not.toContainText(GOBLIN);
  await expect(barOf(player)).not.toContainText(GOBLIN);

  await onToken(GUARD, (token) => token.actor.toggleStatusEffect("out"));
  await affect(GUARD, "Condition", "Tied up");
  await expectPools(table, GUARD, { statuses: ["d20-affected", "out"] });
  await onToken(GUARD, (token) => token.actor.toggleStatusEffect("out"));

  await nextRolls(table, [20, 9]);
  await onToken(GUARD, (token) =>
    token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Copy", x: 0 }]),
  );
  await expect(player.lastCard()).toContainText("Copy 11");
  await expectPools(table, "Copy", { statuses: [] });

  await affect("Copy", "Damage", "99");
  await edit(table, await gm.page.evaluate((name) => game.actors.getName(name).uuid, GUARD), {
    "system.numbers.vitality": 30,
  });
  await expectPools(table, "Copy", { vitality: 0, statuses: ["d20-dying"] });
  await expectPools(table, GUARD, { vitality: 30 });
});

test("a hidden creature stays secret on a scene that only the GM is viewing", async ({ openTable }) => {
  const table = await openTable({ modules: [D20] });
  const { gm, player1: player } = table;
  await setScene(table, { [MAREN]: "Player 1" });
  await gm.page.evaluate(async (name) => {
    const token = { ...canvas.scene.tokens.getName(name).toObject(), name: "Lurker", hidden: true };
    await Scene.create({ name: "The crypt", tokens: [token] });
  }, GOBLIN);
  await gm.openScene("The crypt", "view");

  await nextRolls(table, [20, 10, 10]);
  await useTool(gm, "Passive Attention");
  await expect(gm.lastCard()).toContainText("Lurker");
  await useTool(gm, "Harm, heal or condition");
  await formOf(gm).getByRole("checkbox", { name: "Lurker" }).check();
  await formOf(gm).getByLabel("Condition", { exact: true }).fill("Hiding");
  await submit(gm, "Apply");
  await expect(gm.lastCard()).toContainText("Gains Hiding");
  await table.settled();
  await expect(player.chat.locator("> .chat-message")).toHaveCount(0);
});

test("a player's tracker does not name what a creature has cast in secret", async ({ openTable }) => {
  const table = await openTable({ modules: [D20] });
  const { gm, player1: player } = table;
  await gm.dropActor("creatures", "Fen Witch");
  await setScene(table, { [MAREN]: "Player 1" });
  await nextRolls(table, [20, 20, 1, 1, 1]);
  await barOf(gm).getByRole("button", { name: "Start a fight" }).click();
  await expect(barOf(gm)).toContainText("3 of 3 points");

  await nextRolls(table, [20, 18, 2]);
  await act(gm, /^Still the Limbs/);
  await formOf(gm).getByLabel("Their roll").selectOption("disadvantage");
  await formOf(gm).getByLabel("Who sees it").selectOption("secret");
  await submit(gm, "Cast");
  await expect(gm.lastCard()).toContainText(/Disadvantage.*Defense fails/s);
  await expect(await gm.tracker()).toContainText("Concentrating on Still the Limbs");
  const tracker = await player.tracker();
  await expect(tracker).toContainText("Paralyzed");
  await expect(tracker).not.toContainText("Still the Limbs");
});

test("the settings offer only the turn timer, a compendium's sheet can be read, and an item can be deleted as it is edited", async ({
  openTable,
}) => {
  const table = await openTable({ modules: [D20] });
  const { gm, player1: player } = table;
  await setScene(table, { [MAREN]: "Player 1" });
  await expect(await gm.openTab("Settings")).not.toContainText(/Popcorn|Real dice/);
  await gm.openMenu("House rules");
  await expect(gm.page.locator(".fm-house-switch b")).toHaveText(["Turn timer"]);
  await gm.closeWindows();

  const entry = await player.openSheet("Compendium.field-manual-d20.characters.Actor.d20Sedge00000000");
  await entry.getByRole("button", { name: "Gear", exact: true }).press("Enter");
  await entry.getByRole("button", { name: "Hunting Bow" }).click();
  await expect(player.page.locator(".d20-item").getByLabel("What it does")).toHaveValue("Reaches 100 feet.");

  const uuid = await gm.page.evaluate((name) => game.actors.getName(name).items.getName("Rope").uuid, MAREN);
  const sheet = await gm.openSheet(uuid);
  await sheet.locator("prose-mirror button").first().click();
  await sheet.locator("[contenteditable=true]").fill("Frayed.");
  await gm.page.evaluate(
    (rope) =>
      fromUuidSync(rope)
        .delete()
        .then(() => undefined),
    uuid,
  );
  await expect(sheet).toHaveCount(0);
});
