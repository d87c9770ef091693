import { expect, test } from "./driver";
import { api, bringIn, button, expectEverywhere, KIT, nextDice, stateOf } from "./play";

/** As Dice So Nice behaves: it animates a message's new rolls, for those who may read it. A test says when they land. */
function installDiceSoNice({ page }) {
  return page.evaluate(() => {
    const seen = new Map();
    const waiting = [];
    const animate = (message) => {
      if (message.isContentVisible) window.animated += message.rolls.length - (seen.get(message.id) ?? 0);
      seen.set(message.id, message.rolls.length);
    };
    Object.assign(window, { animated: 0, land: () => waiting.splice(0).forEach((resolve) => resolve(true)) });
    Hooks.on("createChatMessage", animate);
    Hooks.on("updateChatMessage", animate);
    game.dice3d = {
      showForRoll: async () => void window.animated++,
      waitFor3DAnimationByMessageID: () => new Promise((resolve) => waiting.push(resolve)),
    };
  });
}

async function withDice(openTable) {
  const table = await openTable({ users: ["gm", "player1", "player2"] });
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const toughs = await bringIn(table, "opposition", "Dock Toughs");
  for (const seat of table.seats) await installDiceSoNice(seat);
  return {
    table,
    kit,
    toughs,
    animated: () => Promise.all(table.seats.map(({ page }) => page.evaluate(() => window.animated))),
  };
}

test("the card and the damage wait for the dice, which roll once for each roll and reroll", async ({ openTable }) => {
  const { table, kit, toughs, animated } = await withDice(openTable);
  const { gm, player1 } = table;
  // With the time limit put off, only the landing can end the wait.
  for (const { page } of table.seats)
    await page.evaluate(() => {
      const start = window.setTimeout;
      window.setTimeout = (job, wait, ...rest) => start(job, wait === 4000 ? 600_000 : wait, ...rest);
    });
  await nextDice(table, 0, 0, 2);
  for (const [throwThem, before, after] of [
    [() => api(player1, "roll", kit, "shoot", { targets: [toughs] }), 6, 5],
    [() => button(player1.lastCard(), "Reroll").click(), 5, 3],
  ]) {
    await throwThem();
    for (const seat of table.seats)
      await expect(seat.lastCard().getByRole("article")).toHaveText("The dice are rolling…");
    await table.settled();
    expect(await stateOf(gm, toughs)).toMatchObject({ grit: before });
    for (const { page } of table.seats) await page.evaluate(() => window.land());
    await expectEverywhere(table, toughs, { grit: after });
    await expect(player1.lastCard()).toContainText(`leaves ${after} standing`);
  }
  expect(await animated()).toEqual([3, 3, 3]);
  expect(await player1.notifications()).toEqual([]);
});

test("dice that never land hold nothing up for long, and a private roll is not shown to a bystander", async ({
  openTable,
}) => {
  const { table, kit, toughs, animated } = await withDice(openTable);
  await table.player1.setRollMode("gm");
  await nextDice(table, 0, 0);
  await api(table.player1, "roll", kit, "shoot", { targets: [toughs] });
  await expectEverywhere(table, toughs, { grit: 5 });
  await expect(table.player1.lastCard()).toContainText("1 Grit damage");
  expect(await animated()).toEqual([2, 2, 0]);
});
