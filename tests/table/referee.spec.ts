// Several GMs, failed writes and lost connections: nothing is applied twice, and nothing by half.
import { expect, test } from "./driver";
import {
  api,
  bringIn,
  button,
  cardOf,
  edit,
  expectEverywhere,
  expectTold,
  KIT,
  nextDice,
  pilesOf,
  stateOf,
  VINNIE,
} from "./play";

async function cast(table) {
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  return {
    kit,
    gunman: await bringIn(table, "opposition", "Gunman"),
    toughs: await bringIn(table, "opposition", "Dock Toughs"),
  };
}

for (const [second, company] of [
  ["gm2", "two GMs"],
  ["gm", "one GM in two tabs"],
]) {
  test(`with ${company}, and every socket message repeated, a hit, a recovery and a chip each apply once`, async ({
    openTable,
  }) => {
    const table = await openTable();
    const other = await table.join(second);
    const { kit, gunman } = await cast(table);
    table.repeatSocketMessages(true);
    await nextDice(table, 4, 0);
    await api(other, "roll", gunman, "shoot", { targets: [kit] });
    await button(table.player1.lastCard(), "Defend with Athletics").click();
    await expectEverywhere(table, kit, { grit: 3 });
    await api(other, "endScene");
    await expectEverywhere(table, kit, { grit: 4 });
    await button(pilesOf(other), `Give ${KIT} a chip`).click();
    await expectEverywhere(table, kit, { chips: 6 });
    await expect(table.player1.chat.locator(".fm-card")).toHaveText([/vs\./, /End of the scene/, /chip/]);

    await table.gm.leave();
    await nextDice(table, 0);
    await api(table.player1, "roll", kit, "pilot", { plusOne: true });
    await expectEverywhere(table, kit, { chips: 5 });
  });
}

test("hits of 1 and 2 that land together both count; of two spends of the last chip, one is refused", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm", "gm2", "player1"] });
  const { kit, gunman, toughs } = await cast(table);
  await edit(table, kit, { system: { autoDefend: true, chips: 1 } });
  table.setDelay(40);
  await nextDice(table, 4, 0, 4, 0);
  await Promise.all([
    api(table.gm, "roll", gunman, "shoot", { targets: [kit] }),
    api(table.gm2, "roll", toughs, "fisticuffs", { targets: [kit] }),
  ]);
  await expectEverywhere(table, kit, { grit: 2 });

  await nextDice(table, 0);
  const spends = await Promise.all(
    [table.player1, table.gm2].map((seat) => api(seat, "roll", kit, "pilot", { plusOne: true })),
  );
  expect(spends.filter(Boolean)).toHaveLength(1);
  await expectTold(spends[0] ? table.gm2 : table.player1, /no chips left/);
  await expectEverywhere(table, kit, { chips: 0 });
});

test("a reroll whose card cannot be saved costs nothing, and one that is saved is never free", async ({
  openTable,
}) => {
  const table = await openTable();
  const { player1 } = table;
  const { kit } = await cast(table);
  await edit(table, kit, { "system.chips": 1 });
  await nextDice(table, -2, 4, 1, 0);
  const card = cardOf(player1, await api(player1, "roll", kit, "pilot"));

  table.failNextWrite({ documentName: "ChatMessage", action: "update" });
  await button(card, "Reroll").click();
  await expectTold(player1, /could not be saved, so nothing has changed/);
  await expectEverywhere(table, kit, { chips: 1 });
  await expect(card.locator("s")).toHaveCount(0);

  table.failNextWrite({ documentName: "Actor", action: "update", times: 2 });
  await button(card, "Reroll").click();
  await expectTold(player1, /will be tried again/);
  expect(await api(player1, "roll", kit, "pilot", { plusOne: true })).toBeNull();
  await expectTold(player1, /no chips left/);
  await expectEverywhere(table, kit, { chips: 0 });
  await expect(card).toContainText("Superb");

  const broke = cardOf(player1, await api(player1, "roll", kit, "pilot"));
  await expect(button(broke, "Reroll")).toBeDisabled();
  await expect(broke).toContainText("no chips left");
});

for (const writes of [1, 2, 3]) {
  test(`a GM who drops out after write ${writes} of a knockout finishes it on returning`, async ({ openTable }) => {
    const table = await openTable();
    const { gm, player1 } = table;
    const { kit, gunman } = await cast(table);
    await edit(table, kit, { "system.grit.value": 2 });
    await nextDice(table, 4, -1);
    await api(gm, "roll", gunman, "shoot", { targets: [kit] });
    await player1.lastCard().getByLabel("+1 for a chip").check();
    table.disconnectAfterWrites(gm, writes);
    await button(player1.lastCard(), "Defend with Athletics +4").click();
    await expect(player1.lastCard()).toContainText("2 Grit damage");
    await gm.reload();
    await expectEverywhere(table, kit, { grit: 0, chips: 4, statuses: ["out"] });
    await expect(player1.lastCard().getByText("Not all of this has been applied")).toHaveCount(0);
  });
}

test("with no GM, a player rolls and rerolls alone, and what needs a GM costs nothing", async ({ openTable }) => {
  const table = await openTable();
  const { player1 } = table;
  const { kit, gunman } = await cast(table);
  const vinnie = await bringIn(table, "heroes", VINNIE);
  await nextDice(table, 4);
  const shot = cardOf(player1, await api(table.gm, "roll", gunman, "shoot", { targets: [kit] }));
  await table.gm.leave();

  await nextDice(table, 0, 2, 0, 0, 0, 0);
  const own = cardOf(player1, await api(player1, "roll", kit, "pilot", { plusOne: true }));
  await button(own, "Reroll").click();
  await expect(own).toContainText("Epic");
  await expectEverywhere(table, kit, { chips: 3 });

  for (const target of [gunman, vinnie]) {
    expect(await api(player1, "roll", kit, "shoot", { targets: [target], plusOne: true })).toBeNull();
    await expectTold(player1, /needs a GM, and none is connected/);
  }
  await button(shot, "Defend with Athletics").click();
  await expectTold(player1, /needs a GM/);
  expect(await stateOf(player1, kit)).toMatchObject({ chips: 3, grit: 5 });
});
