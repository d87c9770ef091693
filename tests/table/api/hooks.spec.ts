// The hooks that modules listen for: each fires once, on every client that may see the event.
import { moduleWith } from "../broken-builds";
import { expect, test } from "../driver";
import { api, bringIn, button, cardOf, edit, GENERATIONS, KIT, nextDice, VINNIE } from "../play";

/** Writes down each hook as its name and arguments, with documents by name or id. */
const listener = () =>
  moduleWith(() => {
    globalThis.heard = [];
    globalThis.plain = (value) => {
      if (value instanceof Actor) return value.name;
      if (value instanceof ChatMessage || value instanceof Combat) return value.id;
      if (Array.isArray(value)) return value.map(plain);
      if (typeof value !== "object" || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
    };
    for (const name of ["roll", "damage", "chips", "turn", "sceneEnd"]) {
      Hooks.on(`field-manual-1931.${name}`, (...args) => heard.push([name, ...plain(args)]));
    }
  });

/** What the seat has heard since it was last asked, in the order of the hooks' names. */
async function heardBy(table, seat) {
  await table.settled();
  const heard = await seat.page.evaluate(() => globalThis.heard.splice(0));
  return heard.sort(([one], [other]) => one.localeCompare(other));
}

async function expectAllHeard(table, ...events) {
  for (const seat of table.seats) expect(await heardBy(table, seat), seat.user).toEqual(events);
}

const resultFor = (seat, id) => seat.page.evaluate((id) => plain(game.system.api.result(game.messages.get(id))), id);

for (const generation of GENERATIONS) {
  test(`V${generation}: everyone hears each roll, hit, chip and scene end once @preview`, async ({ openTable }) => {
    const table = await openTable({ generation, modules: [listener()], users: ["gm", "player1", "player2"] });
    const { gm, player1, player2 } = table;
    const kit = await bringIn(table, "heroes", KIT, "Player 1");
    const gunmen = await bringIn(table, "opposition", "Gunmen");
    await expectAllHeard(table);

    await nextDice(table, 1);
    const flight = await api(player1, "roll", kit, "pilot", { difficulty: 4, plusOne: true });
    const flown = {
      actor: KIT,
      skill: "pilot",
      action: "overcome",
      total: 6,
      difficulty: 4,
      outcome: "success",
      hits: [],
    };
    const paid = (chips, change) => ["chips", { actor: KIT, chips, change }];
    await expectAllHeard(table, paid(4, -1), ["roll", flown, flight, { cause: "roll" }]);
    expect(await resultFor(player2, flight)).toEqual(flown);

    await nextDice(table, 4, -1, 4);
    const shot = await api(gm, "roll", gunmen, "shoot", { targets: [kit] });
    const fired = { actor: "Gunmen", skill: "shoot", action: "attack", total: 6, difficulty: null, outcome: null };
    await expectAllHeard(table, ["roll", { ...fired, hits: [] }, shot, { cause: "roll" }]);
    await button(cardOf(player1, shot), "Defend with Athletics").click();
    const hit = { actor: KIT, pool: "grit", damage: 2 };
    await expectAllHeard(table, ["damage", hit, shot], ["roll", { ...fired, hits: [hit] }, shot, { cause: "defense" }]);
    await button(cardOf(player1, shot), "Reroll").click();
    const rerolled = ["roll", { ...fired, hits: [] }, shot, { cause: "reroll" }];
    await expectAllHeard(table, paid(3, -1), ["damage", { ...hit, damage: -2 }, shot], rerolled);

    await edit(table, kit, { "system.chips": 7 });
    await expectAllHeard(table, paid(7, 4));
    const summary = await api(gm, "endScene");
    await expectAllHeard(table, ["sceneEnd", { occasion: "scene" }, summary]);
    expect(await resultFor(gm, summary)).toBeNull();

    await player2.reload();
    await expectAllHeard(table);
  });
}

test("a hidden roll is heard only by those who see it, and its victim hears the damage @preview", async ({
  openTable,
}) => {
  const table = await openTable({ modules: [listener()], users: ["gm", "player1", "player2"] });
  const { gm, player1, player2 } = table;
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const gunmen = await bringIn(table, "opposition", "Gunmen");
  await edit(table, kit, { "system.autoDefend": true });
  await gm.setRollMode("gm");
  await nextDice(table, 4, -1);
  const shot = await api(gm, "roll", gunmen, "shoot", { targets: [kit] });

  const damage = ["damage", { actor: KIT, pool: "grit", damage: 2 }, shot];
  expect(await heardBy(table, gm)).toEqual([
    damage,
    ["roll", expect.objectContaining({ total: 6 }), shot, { cause: "roll" }],
  ]);
  expect(await heardBy(table, player1)).toEqual([damage]);
  expect(await heardBy(table, player2)).toEqual([]);
  for (const seat of [player1, player2]) expect(await resultFor(seat, shot)).toBeNull();
});

test("everyone hears whose turn it is, and a player hears nothing of a hidden enemy @preview", async ({
  openTable,
}) => {
  const table = await openTable({ modules: [listener()] });
  const { gm, player1 } = table;
  const { actorUuid: vinnie } = await gm.dropActor("heroes", VINNIE);
  const { actorUuid: kit } = await gm.dropActor("heroes", KIT);
  await gm.dropActor("opposition", "Gunmen");
  await gm.dropActor("opposition", "Dr. Voss");
  await gm.page.evaluate(async () => void (await game.system.api.startFight()));
  const combat = await gm.page.evaluate(() => game.combat.id);
  const turn = (...actors) => ["turn", { combat, round: 1, actors }];
  await expectAllHeard(table, turn(VINNIE, KIT));

  await gm.page.evaluate(async () => void (await game.combat.combatants.getName("Dr. Voss").update({ hidden: true })));
  await api(gm, "endTurn", vinnie);
  await expectAllHeard(table, turn(KIT));
  await api(gm, "endTurn", kit);
  expect(await heardBy(table, gm)).toEqual([turn("Gunmen", "Dr. Voss")]);
  expect(await heardBy(table, player1)).toEqual([turn("Gunmen")]);
});
