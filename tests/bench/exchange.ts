// The exchange that the benchmark measures: a player shoots a group of mooks, which survives.
import { rollBlanks } from "../table/crowds";
import { expect } from "../table/driver";
import { bringIn, button, edit, KIT, panelOf, skillOn } from "../table/play";

export const LINK_MS = 50;
const SAMPLES = 15;
const WARM_UPS = 3;

/** The GM lays the table before the player joins, as on a real evening. */
export async function layTable(openTable) {
  const table = await openTable({ users: ["gm"] });
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const { actorUuid: mooks } = await table.gm.dropActor("opposition", "Gunmen", { x: 900, y: 500 });
  await edit(table, mooks, { "system.grit": { value: 99, max: 99 } });
  return { table, kit, mooks };
}

/** Every die shows a blank, so that Kit wins by 1 and no request for scripted dice is timed. */
export async function seatPlayer(table, kit) {
  const player = await table.join("player1");
  await rollBlanks(table.gm);
  return { player, sheet: await player.openSheet(kit) };
}

export async function median(sample) {
  const times = [];
  for (let taken = 0; taken < WARM_UPS + SAMPLES; taken++) times.push(await sample());
  return times.slice(WARM_UPS).sort((one, other) => one - other)[Math.floor(SAMPLES / 2)];
}

/** From the press of Roll until the player has both the damage on the card and the new head count. */
export function timeExchange(table, { player, sheet }, mooks) {
  return median(async () => {
    await player.target(mooks);
    await skillOn(sheet, "Shoot").click();
    await expect(panelOf(player)).toBeVisible();
    await table.settled();
    const time = await button(panelOf(player), /^Roll$/).evaluate(async (roll, uuid) => {
      const left = fromUuidSync(uuid).system.grit.value - 1;
      const log = document.querySelector("#chat");
      const counted = new Promise((resolve) => Hooks.once("updateActor", resolve));
      const shown = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (log.querySelector(".chat-message:last-child")?.textContent.includes(`leaves ${left} standing`))
            resolve(watcher.disconnect());
        });
        watcher.observe(log, { childList: true, subtree: true });
      });
      const start = performance.now();
      roll.click();
      await Promise.all([counted, shown]);
      return performance.now() - start;
    }, mooks);
    await expect(panelOf(player)).toHaveCount(0);
    await table.settled();
    return time;
  });
}

/** The least that the job can take: a message to the GM, who creates a chat message and then changes the actor. */
export async function timeFloor(table, { player }, mooks) {
  await table.gm.page.evaluate((uuid) => {
    game.socket.on(`system.${game.system.id}`, async ({ kind }) => {
      if (kind !== "floor") return;
      await ChatMessage.implementation.create({ content: "A hit." });
      await fromUuidSync(uuid).update({ "system.grit.value": fromUuidSync(uuid).system.grit.value - 1 });
    });
  }, mooks);
  return median(async () => {
    await table.settled();
    return player.page.evaluate(async () => {
      const start = performance.now();
      game.socket.emit(`system.${game.system.id}`, { kind: "floor" });
      await new Promise((resolve) => Hooks.once("updateActor", resolve));
      return performance.now() - start;
    });
  });
}
