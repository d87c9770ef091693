// Worlds that earlier, later and this version have saved.
import { readFileSync } from "node:fs";
import { FORMAT } from "../../src/data/format";
import { planMigration } from "../../src/data/migrations/plan";
import { STEPS } from "../../src/data/migrations/steps";
import { worldsBeforeAndAfter } from "../stored/earlier-world";
import {
  afterPlan,
  asRead,
  FORMAT_KEY,
  FORMATS,
  HALF_SETTLED,
  leavesOf,
  named,
  savedWorld,
  settingIn,
} from "../worlds/saved";
import { buildWith } from "./broken-builds";
import { expect, test } from "./driver";
import { recordedFormat, untilMigrated } from "./migrating";
import {
  api,
  button,
  cardOf,
  cardWith,
  dockOf,
  expectEverywhere,
  GENERATIONS,
  KIT,
  nextDice,
  stateOf,
  unfolded,
  VINNIE,
} from "./play";

test.describe.configure({ timeout: 240_000 });

const OURS = ["Actor", "Item", "ChatMessage", "Scene", "Combat", "JournalEntry"];
const halfSettled = (world) => world.ChatMessage.find(({ system }) => system.reason?.endsWith(HALF_SETTLED));

/** The paths of the system's stored values that this tab does not have. */
async function lostFrom(world, seat) {
  const loaded = await seat.page.evaluate((names) => {
    const collections = [game.actors, game.items, game.messages, game.scenes, game.combats, game.journal];
    return Object.fromEntries(names.map((name, index) => [name, collections[index].map((each) => each.toObject())]));
  }, OURS);
  const found = new Map(leavesOf(loaded));
  const stored = leavesOf(Object.fromEntries(OURS.map((name) => [name, world[name]]))).filter(([path]) =>
    /\.(system|flags|rolls|text)\.|\.name$/.test(path),
  );
  expect(stored.length).toBeGreaterThan(1000);
  return stored
    .filter(([path, value]) => JSON.stringify(found.get(path)) !== JSON.stringify(value))
    .map(([path]) => path);
}

async function expectAllDrawn(world, { gm, player1 }) {
  for (const { _id, whisper } of world.ChatMessage.filter(({ type }) => type !== "base")) {
    for (const seat of whisper.length > 0 ? [gm] : [gm, player1])
      await expect(cardOf(seat, _id).locator(".fm-card")).toContainText(/\w/);
  }
  await expect(gm.chat).not.toContainText(/undefined|NaN|\[object/);
  const sheets = await gm.page.evaluate(async () => {
    const actors = [
      ...game.actors,
      ...game.scenes.contents.flatMap(({ tokens }) =>
        tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])),
      ),
    ];
    const drawn = [];
    for (const { name, sheet } of [
      ...actors,
      ...actors.flatMap(({ items }) => items.contents),
      ...game.items,
      ...game.journal,
    ]) {
      const { element } = await sheet.render({ force: true });
      drawn.push({
        name,
        shown: element.textContent + [...element.querySelectorAll("input")].map(({ value }) => value),
      });
      await sheet.close();
    }
    return drawn;
  });
  expect(sheets.length).toBeGreaterThan(world.Actor.length + world.Item.length);
  expect(sheets.filter(({ name, shown }) => !shown.includes(name) || /undefined|NaN|\[object/.test(shown))).toEqual([]);
}

async function playOn(world, table, gm = table.gm) {
  const { player1 } = table;
  const [hit, attack] = world.ChatMessage.filter(({ type }) => type === "roll").reverse();
  const [kit, toughs, vinnie] = [hit.system.who, attack.system.who, attack.system.answers[0].who].map(
    ({ uuid }) => uuid,
  );
  const [{ chips }, hurt, { grit }] = await Promise.all([kit, toughs, vinnie].map((uuid) => stateOf(gm, uuid)));
  const heads = named(world.Actor, attack.system.who.name).system.grit.max;
  expect(hurt.grit).toBeLessThan(heads);
  await nextDice(table, -4, -1);
  await button(await unfolded(cardOf(player1, hit._id)), "Reroll").click();
  await expectEverywhere(table, toughs, { grit: heads });
  await expectEverywhere(table, kit, { chips: chips - 1 });
  await button(cardOf(player1, attack._id), "Defend with Athletics").click();
  await expect.poll(async () => (await stateOf(gm, vinnie)).grit).toBeLessThan(grit);
  await button(cardOf(gm, attack._id), "Undo").click();
  await expectEverywhere(table, vinnie, { grit });
  await expect(dockOf(player1)).toContainText(/The tide\s*1 of 6/);
}

for (const generation of GENERATIONS) {
  for (const format of FORMATS) {
    test(`V${generation}: the saved world of format ${format} opens whole, and play goes on`, async ({ openTable }) => {
      const saved = savedWorld(format);
      const world = afterPlan(saved, planMigration(asRead(saved), STEPS, format));
      const table = await openTable({ generation, world: saved, users: ["player1", "gm"] });
      if (format < FORMAT) await untilMigrated(table, FORMAT);

      const award = halfSettled(world);
      const { uuid, name } = award.system.heroes[0];
      await expectEverywhere(table, uuid, { chips: named(world.Actor, name).system.chips + 1 });
      const settling = new RegExp(`^${uuid}.system.(chips$|history.earned)|^ChatMessage.${award._id}.system.pending`);
      for (const seat of table.seats)
        expect((await lostFrom(world, seat)).filter((path) => !settling.test(path))).toEqual([]);
      for (const { key, value } of world.Setting.filter(({ key }) => !/\.(referee|format)$/.test(key))) {
        expect(await table.player1.page.evaluate((id) => game.settings.get(...id.split(".")), key)).toEqual(
          JSON.parse(value),
        );
      }
      await expectAllDrawn(world, table);
      await playOn(world, table);
    });
  }

  test(`V${generation}: one GM tab migrates an older world, another finishes the job, and what fails is reported`, async ({
    openTable,
  }) => {
    const systemFolder = await buildWith({
      "data/format.ts": `export const FORMAT = ${FORMAT + 1};`,
      "data/migrations/steps.ts": `${readFileSync("tests/stored/example-steps.ts", "utf8")}\nexport const STEPS = stepsTo(${FORMAT + 1});`,
    });
    const { before, after } = worldsBeforeAndAfter();
    for (const world of [before, after]) halfSettled(world).system.pending = [];
    const cursed = { ...named(before.Actor, "The Hum"), _id: "cursedActor00000", name: "<b>Cursed</b>", items: [] };

    for (const world of [before, after]) world.Actor.push(cursed);
    const table = await openTable({ generation, systemFolder, world: before, users: ["player1"] });

    expect(await table.player1.notifications()).toMatchObject([
      { text: expect.stringContaining("from an earlier version") },
    ]);
    expect(await api(table.player1, "roll", `Actor.${named(before.Actor, KIT)._id}`, "pilot")).toBeNull();
    expect(table.writes).toEqual([]);

    await table.join("gm", { writesBeforeCut: 12, settle: false });
    await expect.poll(() => table.writes.length, { timeout: 60_000 }).toBe(12);
    await table.gm.leave();
    expect(recordedFormat(table)).toBe(FORMAT);
    await table.join("gm2", { settle: false });
    await untilMigrated(table, FORMAT + 1);

    const updated = table.writes
      .filter(({ documentName }) => !["Setting", "Compendium"].includes(documentName))
      .flatMap(({ parentUuid, entries }) => `${parentUuid} ${entries[0]._id}`);
    expect(updated).toEqual([...new Set(updated)]);
    const stored = table.savedWorld();
    for (const name of [...OURS, "Compendium"]) expect(stored[name].slice(0, after[name].length)).toEqual(after[name]);
    await expect(cardWith(table.gm2, "has been updated")).toContainText("One document could not be updated");
    await expect(table.player1.chat).not.toContainText("has been updated");
    const report = await table.gm2.openJournal(`Not updated to format ${FORMAT + 1}`);
    for (const text of ["<b>Cursed</b>", "Actor.cursedActor00000 could not be updated: It is <cursed>.", '"pressure"'])
      await expect(report).toContainText(text);
    await table.gm2.closeWindows();
    await table.join("player2");
    await playOn(after, table, table.gm2);
  });
}

test("a world from a newer version gets a warning, and is not rewritten", async ({ openTable }) => {
  const world = savedWorld();
  settingIn(world, FORMAT_KEY).value = String(FORMAT + 1);
  const vinnie = named(world.Actor, VINNIE);
  vinnie.system.ledger[0].fromTheFuture = true;
  const table = await openTable({ world });
  const { gm, player1 } = table;
  const warning = {
    level: "warning",
    text: expect.stringContaining(`newer version of Field Manual 1931 (format ${FORMAT + 1};`),
  };
  for (const seat of [gm, player1]) await expect.poll(() => seat.notifications()).toEqual([warning]);

  await expect(await player1.openSheet(`Actor.${vinnie._id}`)).toContainText(VINNIE);
  expect(await api(player1, "roll", `Actor.${vinnie._id}`, "charm")).toBeNull();
  expect(await player1.notifications()).toEqual([warning]);
  await gm.page.evaluate(async (id) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.chips": 9 });
    await actor.importFromJSON(JSON.stringify({ ...actor.toObject(), items: [] }));
    await Actor.create({ name: "New", type: "hero" });
    await canvas.scene.setFlag(game.system.id, "layout.objective", "Another");
    await game.system.api.endScene();
  }, vinnie._id);
  expect(await gm.notifications()).toEqual(Array(5).fill(warning));
  await gm.openMenu("Check this installation");
  await expect(gm.page.locator(".fm-self-test").getByRole("status")).toHaveText("One check failed.", {
    timeout: 60_000,
  });
  expect(table.writes).toEqual([]);

  await player1.page.evaluate(async () => void (await ChatMessage.create({ content: "Shall we wait?" })));
  await expect(gm.lastCard()).toContainText("Shall we wait?");
});

test("a new world records its format once", async ({ openTable }) => {
  const table = await openTable({ users: ["player1", "gm", "gm2"] });
  await expect.poll(() => recordedFormat(table)).toBe(FORMAT);
  await table.gm.reload();
  expect(table.writes.filter(({ entries }) => entries[0].key === FORMAT_KEY)).toHaveLength(1);
});
