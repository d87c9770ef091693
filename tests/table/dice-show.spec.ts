import { expect, test } from "./driver";
import { api, bringIn, button, expectEverywhere, KIT, nextDice, stateOf } from "./play";

/**
 * As Dice So Nice behaves: unless a hook objects, it throws a message's new rolls in its author's dice, for those who
 * may read it. A test says when they land.
 */
function installDiceSoNice({ page }) {
  return page.evaluate(() => {
    const seen = new Map();
    const waiting = [];
    Object.assign(window, { thrownBy: [], land: () => waiting.splice(0).forEach((resolve) => resolve(true)) });
    const showForRoll = (_roll, user) => {
      window.thrownBy.push(user.name);
      return new Promise((resolve) => waiting.push(resolve));
    };
    const throwNewRolls = (message) => {
      const decision = { willTrigger3DRoll: message.isContentVisible };
      Hooks.callAll("diceSoNiceMessageProcessed", message.id, decision);
      for (const roll of decision.willTrigger3DRoll ? message.rolls.slice(seen.get(message.id)) : [])
        void showForRoll(roll, message.author);
      seen.set(message.id, message.rolls.length);
    };
    Hooks.on("createChatMessage", throwNewRolls);
    Hooks.on("updateChatMessage", throwNewRolls);
    game.dice3d = { showForRoll, waitFor3DAnimationByMessageID: () => new Promise((resolve) => waiting.push(resolve)) };
  });
}

/** With the time limit put off, only the landing can end the wait. */
async function removeTimeLimit(table) {
  for (const { page } of table.seats)
    await page.evaluate(() => {
      const start = window.setTimeout;
      window.setTimeout = (job, wait, ...rest) => start(job, wait === 4000 ? 600_000 : wait, ...rest);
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
    animated: () => Promise.all(table.seats.map(({ page }) => page.evaluate(() => window.thrownBy.length))),
  };
}

test("the card and the damage wait for the dice, which roll once for each roll and reroll", async ({ openTable }) => {
  const { table, kit, toughs, animated } = await withDice(openTable);
  const { gm, player1 } = table;
  await removeTimeLimit(table);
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

test("a defense and its reroll are thrown in the defender's own dice", async ({ openTable }) => {
  const { table, kit, toughs } = await withDice(openTable);
  const { gm, player1, player2 } = table;
  const land = () => Promise.all(table.seats.map(({ page }) => page.evaluate(() => window.land())));
  await nextDice(table, 2, -2, 1);
  await api(gm, "roll", toughs, "fisticuffs", { targets: [kit] });
  for (const name of ["Defend with Athletics", "Reroll"]) {
    await table.settled();
    await land();
    await button(player1.lastCard(), name).click();
  }
  await expect.poll(() => player2.page.evaluate(() => window.thrownBy)).toEqual(["Gamemaster", "Player 1", "Player 1"]);
});

test("a referee whose tab is hidden does not wait for dice", async ({ openTable }) => {
  const { table, kit, toughs } = await withDice(openTable);
  await removeTimeLimit(table);
  await table.gm.page.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
  await nextDice(table, 0, 0);
  await api(table.player1, "roll", kit, "shoot", { targets: [toughs] });
  await expectEverywhere(table, toughs, { grit: 5 });
});
