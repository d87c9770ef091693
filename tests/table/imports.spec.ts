// Wrong values in stored data and in imported files.
import { leavesOf, named, savedWorld } from "../worlds/saved";
import { expect, test } from "./driver";
import { api, bringIn, button, expectEverywhere, KIT, nextDice, stateOf, VINNIE } from "./play";

function setAt(object, path, value) {
  const keys = path.split(".");
  const holder = keys.slice(0, -1).reduce((inner, key) => inner[key], object);
  holder[keys.at(-1)] = value;
}

const numbersIn = (system) =>
  leavesOf(JSON.parse(JSON.stringify(system)))
    .filter(([, value]) => typeof value === "number")
    .map(([path]) => path);

test(`every actor loads with "3", null or "lots" in its numbers, and a token may have no actor`, async ({
  openTable,
}) => {
  test.slow();
  const world = savedWorld();
  world.ChatMessage = [];
  const samples = ["hero", "mook", "antagonist", "horror"].map((type) =>
    world.Actor.find((actor) => actor.type === type),
  );
  for (const [index, wrong] of ["3", null, "lots"].entries()) {
    for (const sample of samples) {
      const actor = {
        ...structuredClone(sample),
        _id: `${sample.type}${index}`.padEnd(16, "x"),
        name: `${sample.type} ${wrong}`,
      };
      for (const path of numbersIn(actor.system)) setAt(actor.system, path, wrong);
      world.Actor.push(actor);
    }
  }
  const { tokens } = world.Scene[0];
  const gunmen = named(tokens, "Gunmen");
  gunmen.delta.system.grit.value = "lots";
  tokens.push({ ...structuredClone(gunmen), _id: "orphanToken00000", name: "Orphan", actorId: "deletedActor0000" });
  const table = await openTable({ world, users: ["gm"] });
  const { gm } = table;
  table.expectError(/^gm: Mended the data of (\w+ (3|null|lots)|Gunmen): system\./);

  expect(await gm.page.evaluate(() => game.actors.map(({ name }) => name))).toEqual(
    world.Actor.map(({ name }) => name),
  );
  const states = [];
  for (const { _id, name } of world.Actor.slice(-12)) {
    await expect(await gm.openSheet(`Actor.${_id}`)).not.toContainText(/NaN|undefined/);
    await gm.closeWindows();
    const { grit, chips = "-" } = await stateOf(gm, `Actor.${_id}`);
    states.push(`${name}: ${grit} ${chips}`);
  }
  expect(states).toEqual([
    "hero 3: 4 3",
    "mook 3: 3 -",
    "antagonist 3: 3 -",
    "horror 3: 3 -",
    ...["null", "lots"].flatMap((wrong) => [
      `hero ${wrong}: 3 5`,
      `mook ${wrong}: 4 -`,
      `antagonist ${wrong}: 5 -`,
      `horror ${wrong}: 8 -`,
    ]),
  ]);
  const group = `Scene.${world.Scene[0]._id}.Token.${gunmen._id}.Actor.${gunmen.actorId}`;
  const heads = named(world.Actor, "Gunmen").system.grit.max;
  await expectEverywhere(table, group, { grit: heads });
  await expect(gm.token("Orphan")).toBeVisible();
  await nextDice(table, 4, -4);
  await api(gm, "roll", `Actor.${named(world.Actor, "hero lots")._id}`, "shoot", { targets: [group] });
  await expectEverywhere(table, group, { grit: heads - 3 });
});

async function tableWithFile(openTable) {
  const table = await openTable({ users: ["gm"] });
  const kit = await bringIn(table, "heroes", KIT);
  const vinnie = await bringIn(table, "heroes", VINNIE);
  const sourceOf = (uuid) => table.gm.page.evaluate((uuid) => fromUuidSync(uuid).toObject(), uuid);
  const importText = (text) =>
    table.gm.page.evaluate(
      async ([uuid, text]) => void (await fromUuidSync(uuid).importFromJSON(text)),
      [vinnie, text],
    );
  return {
    table,
    vinnie,
    file: await sourceOf(kit),
    imported: () => sourceOf(vinnie),
    importText,
    dialog: table.gm.page.locator(".fm-dialog"),
  };
}

test("an imported file is mended, and the user is told each change", async ({ openTable }) => {
  const { file, imported, importText, dialog } = await tableWithFile(openTable);
  await importText(`\uFEFF${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}\r\n`);
  expect(await imported()).toMatchObject({
    name: KIT,
    system: file.system,
    items: file.items.map(({ name, system }) => ({ name, system })),
  });
  await expect(dialog).toHaveCount(0);

  const skills = { pilot: " +4 ", lore: "−1", nerve: 2.6, charm: 500, prowl: null, "Science!": 2, juggling: 1 };
  const system = {
    skills,
    chips: "lots",
    grit: { value: "", max: 5 },
    benched: "Yes",
    calling: 1931,
    holdings: "none",
    "<b>hat</b>": 1,
  };
  await importText(
    JSON.stringify({ ...file, system, items: [{ name: "Quick", type: "knack", system: { shape: "Spend" } }] }),
  );
  await expect(dialog.locator(".dialog-content p")).toHaveText([
    `${KIT} was imported. Check these values from the file:`,
    'system.skills.pilot was " +4 ", and is now 4.',
    'system.skills.lore was "−1", and is now -1.',
    "system.skills.nerve was 2.6, and is now 3.",
    "system.skills.charm was 500, and is now 99.",
    "system.skills.prowl was null, and is now 0.",
    'system.chips was "lots", and is now 5.',
    'system.grit.value was "", and is now 5.',
    'system.benched was "Yes", and is now true.',
    'system.calling was 1931, and is now "1931".',
    'system.holdings was "none", which does not fit there, and was left out.',
    "system.<b>hat</b> was 1, which does not fit there, and was left out.",
    'items.0.system.shape was "Spend", and is now "spend".',
    "system.skills.Science! is now spelled science.",
    "system.skills.juggling is not one of the skills. It was kept, but cannot be rolled.",
  ]);
  const { system: stored, items } = await imported();
  expect(stored.skills).toEqual({ pilot: 4, lore: -1, nerve: 3, charm: 99, prowl: 0, science: 2, juggling: 1 });
  expect([stored.chips, stored.benched, items.map((item) => item.system.shape)]).toEqual([5, true, ["spend"]]);
});

test("a file that cannot be mended is refused with its field named, and nothing is written", async ({ openTable }) => {
  const { table, file, importText, dialog } = await tableWithFile(openTable);
  const changed = (changes) => JSON.stringify({ ...file, ...changes });
  const refusals = [
    ["", "It is not valid JSON"],
    [changed({}).slice(0, -20), "It is not valid JSON"],
    [JSON.stringify([file]), "It does not hold one actor"],
    [changed({ _stats: { exportSource: { systemId: "dnd5e" } } }), '_stats.exportSource.systemId is "dnd5e"'],
    [JSON.stringify(file.items[0]), 'type is "knack", which is not a type that fits there'],
    [changed({ type: "mook" }), /The file's type is Mook.*this actor's is Hero/i],
    [changed({ name: " " }), 'name is " ", but must be some text'],
    [changed({ system: undefined }), "system is missing"],
    [changed({ items: {} }), "items is {}, but must be a list"],
    [changed({ items: [null] }), "items.0 is null"],
    [changed({ items: [{ name: "Sword", type: "weapon" }] }), 'items.0.type is "weapon"'],
    [changed({ prototypeToken: { width: "wide" } }), "prototypeToken.width must be a number"],
  ];
  table.expectError(/prototypeToken.width must be a number/);
  const writes = await table.writeCount();
  for (const [text, reason] of refusals) {
    await importText(text);
    await expect(dialog).toContainText(`could not be imported into ${VINNIE}`);
    await expect(dialog).toContainText(reason);
    await button(dialog.locator(".form-footer"), "Close").click();
    await expect(dialog).toHaveCount(0);
  }
  expect(table.writes.slice(writes)).toEqual([]);
});

test("a wrong value in an update is refused, and does not replace a good one", async ({ openTable }) => {
  const { table, vinnie } = await tableWithFile(openTable);
  await api(table.gm, "giveChips", vinnie, 2);
  table.expectError(/chips must be a number/);
  await table.gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.chips": "lots" })
        .catch(() => null),
    vinnie,
  );
  await expectEverywhere(table, vinnie, { chips: 7 });
});
