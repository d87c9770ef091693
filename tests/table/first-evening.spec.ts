import { expect, test } from "./driver";
import {
  api,
  barOf,
  bringIn,
  button,
  cardOf,
  expectTold,
  GENERATIONS,
  KIT,
  nextDice,
  panelOf,
  sendRaw,
  skillOn,
  VINNIE,
} from "./play";

const chooserOf = (seat) => seat.page.locator(".fm-chooser");
const offerOf = (seat, name) => chooserOf(seat).getByRole("listitem", { name });

for (const generation of GENERATIONS) {
  test(`from an empty world to a claimed hero's first roll in three actions, as generation ${generation}`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation, users: ["gm", "gm2", "player1"] });
    const { gm, player1 } = table;
    await expect(gm.chat.getByRole("article")).toHaveText([/Ready to run tonight/]);
    await expect(player1.chat.getByRole("article")).toHaveCount(0);
    await expect(chooserOf(player1).getByRole("listitem")).toHaveCount(8);
    await expect(chooserOf(gm)).toHaveCount(0);

    await button(offerOf(player1, KIT), "Play this hero").click();
    await skillOn(player1.page.locator(".fm-sheet"), "Pilot").click();
    await button(panelOf(player1), /^Roll$/).click();

    await expect(gm.lastCard()).toContainText(`${KIT}: Pilot`);
    expect(await player1.page.evaluate(() => game.user.character.name)).toBe(KIT);
    await expect(gm.page.locator(".application")).toHaveCount(0);
    for (const seat of [gm, player1]) await seat.reload();
    await expect(gm.chat.locator(".fm-card").getByText("Ready to run tonight")).toHaveCount(1);
    await expect(chooserOf(player1)).toHaveCount(0);
  });
}

test("two players who reach for one hero do not both get her", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  const players = [table.player1, table.player2];
  for (const seat of players) await expect(offerOf(seat, KIT)).toBeVisible();
  table.setDelay(300);
  await Promise.all(players.map((seat) => button(offerOf(seat, KIT), "Play this hero").dispatchEvent("click")));
  table.setDelay(0);
  const owners = () =>
    table.gm.page.evaluate(() => game.users.filter((user) => user.character).map(({ name }) => name));
  await expect.poll(owners).toHaveLength(1);
  const [winner, loser] = (await owners())[0] === "Player 1" ? players : players.toReversed();
  await expectTold(loser, /Kit Mallory has been taken by Player/);
  await expect(offerOf(loser, KIT)).toContainText("Played by Player");
  expect(await table.gm.page.evaluate(() => game.actors.size)).toBe(1);
  expect(await sendRaw(winner, { type: "gmTask", name: "claimHero", subject: "heVinnieFiorello" })).toMatchObject({
    refusal: { reason: "oneHeroEach" },
  });
});

test("with no GM a player can look but not claim, and can come back to the choice", async ({ openTable }) => {
  const table = await openTable({ users: ["player1"] });
  const { player1 } = table;
  await expect(chooserOf(player1)).toContainText("once the GM is here");
  await button(offerOf(player1, VINNIE), "Play this hero").click();
  await expectTold(player1, /needs a GM/);
  await button(chooserOf(player1), `Read about ${VINNIE}`).click();
  await expect(player1.page.locator(".fm-sheet")).toContainText("Official Business");
  await player1.closeWindows();
  await table.join("gm");
  await button(barOf(player1), "Choose a hero").click();
  await button(offerOf(player1, VINNIE), "Play this hero").click();
  await expect(button(barOf(player1), "Choose a hero")).toHaveCount(0);
});

test("the first Setup, hit and failure explain themselves, once", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const toughs = await bringIn(table, "opposition", "Dock Toughs");
  const firsts = [
    [{ action: "setup", difficulty: 0 }, /makes a named \+2/],
    [{ targets: [toughs] }, /Damage is how much/],
    [{ difficulty: 8 }, /never a dead end/],
  ];
  for (const [options, lesson] of firsts) {
    await nextDice(table, 0, 0, 0, 0);
    const cards = [
      await api(player1, "roll", kit, "shoot", options),
      await api(player1, "roll", kit, "shoot", options),
    ];
    for (const seat of table.seats) {
      await expect(cardOf(seat, cards[0]).locator(".fm-tip")).toHaveText(lesson);
      await expect(cardOf(seat, cards[1]).getByRole("article")).not.toContainText(lesson);
    }
  }
});
