// How the script time of the GM's tab grows with the size of the job, with no delay on the link.
import { crowdedTable, grownTo, rollBlanks } from "../table/crowds";
import { expect, test } from "../table/driver";
import { api, button, edit, expectEverywhere, switchOn } from "../table/play";
import { median } from "./exchange";
import { report } from "./report";

/** The median time, in milliseconds, that the GM's tab spends running scripts during `act`. */
async function scriptTime(table, act, prepare = () => undefined) {
  const { page } = table.gm;
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    await table.settled();
    const { metrics } = await browser.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
  };
  return median(async () => {
    await prepare();
    const before = await spent();
    await act();
    return (await spent()) - before;
  });
}

async function compare(name, small, large, timeWith) {
  const smallMs = await timeWith(small);
  const largeMs = await timeWith(large);
  report({ [`${name}Growth`]: largeMs / smallMs, [`${name}${small}Ms`]: smallMs, [`${name}${large}Ms`]: largeMs });
}

/** Kit's player attacks. */
async function timeAttack({ table, kit }, targets, prepare) {
  await edit(table, kit, { "ownership.default": 3 });
  const player = await table.join("player1");
  const attack = async () => expect(await api(player, "roll", kit, "shoot", { targets })).not.toBeNull();
  const time = await scriptTime(table, attack, prepare);
  for (const seat of table.seats) await seat.leave();
  return time;
}

test("an attack in a large fight", ({ openTable }) =>
  compare("fight", 6, 60, async (combatants) => {
    const crowded = await crowdedTable(openTable, combatants - 1);
    const { gm } = crowded.table;
    await api(gm, "startFight");
    await gm.tracker();
    return timeAttack(crowded, crowded.crowd.slice(0, 1), () => api(gm, "unmarkTurn", crowded.kit));
  }));

test("an attack with many rolls open", ({ openTable }) =>
  compare("openCard", 5, 150, async (open) => {
    const crowded = await crowdedTable(openTable, 1);
    const { gm } = crowded.table;
    for (let roll = 0; roll < open; roll++) await api(gm, "roll", crowded.kit, "pilot", { difficulty: 2 });
    const deleteLastAttack = () =>
      gm.page.evaluate(async () => void (await game.messages.find(({ system }) => system.harm)?.delete()));
    return timeAttack(crowded, crowded.crowd, deleteLastAttack);
  }));

test("an attack on many", ({ openTable }) =>
  compare("target", 16, 160, async (targets) => {
    const crowded = await crowdedTable(openTable, targets);
    await switchOn(crowded.table, "manyTargets");
    return timeAttack(crowded, crowded.crowd);
  }));

test("Undo in a long log", async ({ openTable }) => {
  const { table: first, kit, crowd } = await crowdedTable(openTable, 1);
  await api(first.gm, "roll", kit, "pilot", { difficulty: 2 });
  await api(first.gm, "endScene");
  const saved = first.savedWorld();
  await first.gm.leave();
  await compare("undo", 2000, 20_000, async (cards) => {
    const ChatMessage = grownTo(saved.ChatMessage, saved.ChatMessage.at(-2), cards);
    const table = await openTable({ users: ["gm"], world: { ...saved, ChatMessage } });
    const { gm } = table;
    await rollBlanks(gm);
    const undo = async () => {
      await button(gm.lastCard(), "Undo").dispatchEvent("click");
      await expectEverywhere(table, crowd[0], { grit: 99 });
    };
    const time = await scriptTime(table, undo, () => api(gm, "roll", kit, "shoot", { targets: crowd }));
    await gm.leave();
    return time;
  });
});
