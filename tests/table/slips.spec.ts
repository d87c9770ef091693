// Small slips of the hand, and what must not be lost by them.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  panelOf,
  rowOf,
  skillOn,
  slowDoubleClick,
  unfolded,
  useTool,
  VINNIE,
} from "./play";

async function vinnieUnderFire(openTable) {
  const table = await openTable();
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const { actorUuid: gunmen } = await table.gm.dropActor("opposition", "Gunmen");
  await nextDice(table, 2, 0);
  const shot = await api(table.gm, "roll", gunmen, "shoot", { targets: [vinnie] });
  return { table, vinnie, shot, sheet: await table.player1.openSheet(vinnie) };
}

test("a double shift-click defends once, even with a token targeted", async ({ openTable }) => {
  const { table, vinnie, sheet } = await vinnieUnderFire(openTable);
  await table.player1.target("Gunmen");
  await skillOn(sheet, "Athletics").dblclick({ modifiers: ["Shift"] });
  await expectEverywhere(table, vinnie, { grit: 2 });
  await expect(table.player1.chat.getByRole("article")).toHaveCount(1);
});

test("a Defend with a skill that does not fit is refused, and a typed modifier counts", async ({ openTable }) => {
  const { table, vinnie, shot, sheet } = await vinnieUnderFire(openTable);
  const panel = panelOf(table.player1);
  await skillOn(sheet, "Charm").click();
  await panel.getByLabel("Defend").check();
  await button(panel, /^Roll$/).click();
  await expectTold(table.player1, /does not defend against this/);
  await panel.getByLabel("Skill").selectOption("Athletics");
  await panel.getByLabel("Modifier").fill("");
  await panel.getByLabel("Modifier").pressSequentially("-12");
  await panel.getByLabel("Modifier").press("Enter");
  await expect(cardOf(table.gm, shot)).toContainText("Modifier −12");
  await expectEverywhere(table, vinnie, { grit: 2 });
});

test("undoing a roll brings back the offer to reroll the one before it", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const first = await api(player1, "roll", vinnie, "charm");
  const second = await api(player1, "roll", vinnie, "charm", { plusOne: true });
  await expect(button(await unfolded(cardOf(player1, first)), "Reroll")).toHaveCount(0);
  await button(cardOf(gm, second), "Undo").click();
  await expect(button(cardOf(player1, first), "Reroll")).toBeVisible();
});

test("a dossier that is still being typed is saved by Done", async ({ openTable }) => {
  const table = await openTable();
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  const sheet = await table.player1.openSheet(vinnie);
  await button(sheet, /^Edit$/).click();
  await sheet.locator("prose-mirror button").first().dispatchEvent("click");
  await sheet.locator("[contenteditable=true]").fill("Owes money in three states.");
  await button(sheet, "Done").click();
  await expect(await table.gm.openSheet(vinnie)).toContainText("Owes money in three states.");
});

test("a new hero's token can see, and what its maker asked for is kept", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  const token = await gm.page.evaluate(async () => {
    const hero = await Actor.implementation.create({ name: "Nan", type: "hero", prototypeToken: { disposition: 0 } });
    return hero.toObject().prototypeToken;
  });
  expect(token).toMatchObject({ actorLink: true, disposition: 0, sight: { enabled: true } });
});

test("a press survives the card being redrawn under the pointer, and counts once", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  await nextDice(table, 0, 1);
  const id = await api(player1, "roll", kit, "pilot");
  const reroll = button(player1.lastCard(), "Reroll");
  await reroll.hover();
  const first = await reroll.elementHandle();
  await player1.page.mouse.down();
  await gm.page.evaluate(
    async (id) => void (await game.messages.get(id).update({ flavor: " ", "system.commands": ["touched"] })),
    id,
  );
  await expect.poll(() => first.evaluate((old) => old.isConnected)).toBe(false);
  await table.settled();
  await player1.page.mouse.up();
  await expectEverywhere(table, kit, { chips: 4 });
  expect(await player1.notifications()).toEqual([]);
});

test("a double click at a person's speed pays for a Knack once, and does not take back the turn that it ended", async ({
  openTable,
}) => {
  const table = await openTable();
  const { gm, player1 } = table;
  const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
  await bringIn(table, "opposition", "Gunmen");
  const knack = await gm.page.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.shape === "spend" && !system.question).name,
    vinnie,
  );
  await slowDoubleClick(table, button(await player1.openSheet(vinnie), `Use ${knack}`), () =>
    expectEverywhere(table, vinnie, { chips: 4 }),
  );
  await expectEverywhere(table, vinnie, { chips: 4 });
  await player1.closeWindows();

  await api(gm, "startFight");
  const row = rowOf(await player1.tracker(), VINNIE);
  await slowDoubleClick(table, button(row, "End turn"), () => expect(button(row, "Unmark")).toBeVisible());
  await expect(row).toContainText("Acted");
});

test("a tool that cannot be fetched says so, and play goes on @preview", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "player1"] });
  const { gm, player1 } = table;
  table.expectError(/\.js/);
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  for (const { page } of table.seats) await page.route("**/*.js", (route) => route.abort());
  await useTool(gm, "Forecast the fight");
  await expectTold(gm, /could not be fetched.*Reload the page/);
  await button(await player1.openSheet(kit), "Full defense").click();
  await expect(player1.lastCard()).toContainText("Full defense");
  await api(player1, "roll", kit, "pilot", { plusOne: true });
  await expectEverywhere(table, kit, { chips: 4 });
});
