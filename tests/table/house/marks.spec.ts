// Switching a rule can fell or raise someone. Their marks follow, and those that a GM set by hand stay.
import { test } from "../driver";
import { api, bringIn, edit, expectEverywhere, KIT } from "../play";
import { flip } from "./switches";

async function kitWithNoGrit(table, player) {
  const kit = await bringIn(table, "heroes", KIT, player);
  await edit(table, kit, { "system.grit.value": 0 });
  await expectEverywhere(table, kit, { statuses: ["out"] });
  return kit;
}

const markByHand = (seat, uuid, mark) =>
  seat.page.evaluate(async ([uuid, mark]) => void (await fromUuidSync(uuid).toggleStatusEffect(mark)), [uuid, mark]);

test("a GM who is cut off on switching stress off finishes the marks on coming back", async ({ openTable }) => {
  const table = await openTable();
  const { gm } = table;
  const kit = await kitWithNoGrit(table, "Player 1");
  await flip(table, "Stress boxes");
  await expectEverywhere(table, kit, { statuses: [] });
  table.disconnectAfterWrites(gm, 1);
  await gm.page.evaluate(() => void game.settings.set(game.system.id, "houseRules", { rules: [] }));
  await table.player1.page.waitForFunction(() => game.system.api.houseRules().length === 0);
  await gm.reload();
  await expectEverywhere(table, kit, { grit: 0, statuses: ["out"] });
});

test("a switch that moves one pool leaves the other's mark as the GM set it", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const kit = await kitWithNoGrit(table);
  await markByHand(table.gm, kit, "broken");
  await expectEverywhere(table, kit, { statuses: ["broken", "out"] });
  await flip(table, "Stress boxes");
  await expectEverywhere(table, kit, { statuses: ["broken"] });
});

test("a second GM who takes over after the marks were finished does not mark anyone again", async ({ openTable }) => {
  const table = await openTable({ users: ["gm", "gm2"] });
  const { gm, gm2 } = table;
  const kit = await kitWithNoGrit(table);
  await flip(table, "Stress boxes");
  await expectEverywhere(table, kit, { statuses: [] });
  await markByHand(gm, kit, "out");
  await expectEverywhere(table, kit, { statuses: ["out"] });
  await gm.leave();
  await api(gm2, "giveChips", kit, 1);
  await expectEverywhere(table, kit, { statuses: ["out"] });
});
