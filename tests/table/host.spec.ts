// The other browser tests mean something only while the preview stays at least as strict as Foundry.
import { once } from "node:events";
import { WebSocket } from "ws";
import { expect, type Seat, test } from "./driver";
import { buildFixture, errorFrom, removeFixture } from "./fixture-system/prepare";
import { bringIn, KIT, stateOf } from "./play";

let systemFolder: string;
test.beforeAll(async () => {
  systemFolder = await buildFixture();
});
test.afterAll(() => removeFixture(systemFolder));

function renderPart(name: string): string {
  return `const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class App extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "systems/fixture/${name}.hbs" } };
    }
    await new App({ tag: "form" }).render({ force: true })`;
}

const health = (seat: Seat, uuid: string) => seat.page.evaluate((id) => fromUuidSync(id).system.health.value, uuid);
const changePip = (changes: string) => `await game.actors.getName("Pip").update(${changes})`;

const ALWAYS_REFUSED: [code: string, error: RegExp][] = [
  ["foundry.utils.absent", /foundry.utils.absent is not in the preview/],
  ["game.tours", /game.tours is not in the preview/],
  ["CONFIG.Absent", /CONFIG.Absent is not/],
  ["mergeObject({}, {})", /not defined/],
  ["renderTemplate('x')", /not defined/],
  ["Hooks.on('renderChatMessage', () => {})", /deprecated/],
  ["CONFIG.Actor.dataModels.late = class {}", /Late registration/],
  ["game.settings.register('fixture', 'late', {})", /Late registration/],
  ["game.i18n.localize('FIXTURE.absent')", /Missing language key/],
  ["game.i18n.format('FIXTURE.hello', {})", /needs a value for {name}/],
  ["await Actor.create({ name: 'X', type: 'rook' })", /not in the manifest/],
  ["await Actor.create(game.actors.contents[0].toObject(), { keepId: true })", /already exists/],
  ["await (await game.packs.get('fixture.pawns').getDocuments())[0].update({ name: 'X' })", /locked/],
  ["await ChatMessage.create({ rolls: [new Roll('4dF')] })", /evaluated/],
  [changePip("{ 'system.helth': 1 }"), /helth is not in the schema/],
  [changePip("{ 'system.health.value': -1 }"), /must be an integer from 0/],
  [changePip("{ 'system.health.value': 'lots' }"), /must be a number/],
  [changePip("{ 'system.health.value': null }"), /may not be null/],
  [renderPart("two-roots"), /exactly one root/],
  [renderPart("nested-form"), /nests a form/],
  [renderPart("unknown-helper"), /Missing helper/],
  [renderPart("unloaded-partial"), /partial absent could not be found/],
  [renderPart("absent"), /no template/],
];

const REFUSED_ON: Record<number, typeof ALWAYS_REFUSED> = {
  13: [
    ["game.settings.get('core', 'messageMode')", /not a registered setting/],
    ["ChatMessage.applyMode({}, 'gm')", /not a function/],
    [changePip("{ 'system.marks.a': _del }"), /not defined/],
  ],
  14: [
    ["game.settings.get('core', 'rollMode')", /not a registered setting/],
    ["ChatMessage.applyRollMode({}, 'gmroll')", /not a function/],
    [changePip("{ 'system.marks.-=a': null }"), /deprecated/],
  ],
};

for (const generation of [13, 14] as const) {
  test(`V${generation} refuses faulty calls, and deletes keys its own way`, async ({ openTable }) => {
    const table = await openTable({ systemFolder, generation, users: ["gm"] });
    await table.gm.dropActor("pawns", "Pip");
    table.writes.length = 0;
    table.expectError(/404/);
    for (const [code, error] of [...ALWAYS_REFUSED, ...REFUSED_ON[generation]]) {
      table.expectError(error);
      expect(await errorFrom(table.gm, code), code).toMatch(error);
    }
    expect(table.writes).toEqual([]);

    await errorFrom(table.gm, changePip("{ 'system.marks': { a: true, b: true } }"));
    await errorFrom(
      table.gm,
      changePip(generation === 13 ? "{ 'system.marks.-=a': null }" : "{ 'system.marks.a': _del }"),
    );
    await table.gm.reload();
    expect(await table.gm.page.evaluate(() => game.actors.getName("Pip").system.marks)).toEqual({ b: true });
  });
}

test("the server refuses what a player may not write", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { actorUuid, tokenUuid } = await table.gm.dropActor("pawns", "Pip");
  await table.gm.page.evaluate(() => ChatMessage.create({ content: "Mine" }).then(() => {}));
  await table.settled();
  table.expectError(/lacks permission/);
  for (const code of [
    changePip("{ name: 'X' }"),
    `await fromUuidSync("${actorUuid}").update({ name: "X" })`,
    `await fromUuidSync("${actorUuid}").toggleStatusEffect("dead")`,
    `await fromUuidSync("${tokenUuid}").update({ x: 1 })`,
    "await game.messages.contents[0].update({ content: 'X' })",
    "await ChatMessage.create({ author: game.users.activeGM.id })",
    "await game.settings.set('fixture', 'count', 1)",
    "await game.user.update({ role: 4 })",
  ]) {
    expect(await errorFrom(table.player1, code), code).toMatch(/Player 1 lacks permission/);
  }
  expect(table.writes.filter(({ user }) => user === "player1")).toEqual([]);

  await errorFrom(table.gm, changePip("{ 'ownership.default': 3 }"));
  await table.settled();
  expect(await errorFrom(table.player1, `await fromUuidSync("${actorUuid}").toggleStatusEffect("dead")`)).toBe(
    "no error",
  );
  await expect(table.gm.token(tokenUuid).getByAltText("Dead")).toBeVisible();
});

test("each drop imports anew, and an unlinked token has an actor of its own", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const first = await table.gm.dropActor("pawns", "Pip", { x: 400, y: 300 });
  await table.gm.dropActor("pawns", "Pip");
  expect(first.actorUuid).toMatch(/^Scene\.\w{16}\.Token\.\w{16}\.Actor\.\w{16}$/);
  expect(await table.gm.page.evaluate(() => game.actors.size)).toBe(2);

  const sheet = await table.gm.openSheet(first.tokenUuid);
  await sheet.getByLabel("Health").fill("1");
  await sheet.getByLabel("Health").blur();
  await table.settled();
  expect(await health(table.player1, first.actorUuid)).toBe(1);
  expect(await health(table.player1, first.actorUuid.replace(/.*Actor/, "Actor"))).toBe(4);

  table.writes.length = 0;
  const unchanged = await table.gm.page.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Pip" }), first.actorUuid);
  expect([unchanged, table.writes]).toEqual([undefined, []]);
});

test("tokens are moved, targeted and opened with the pointer, and macros run from the hotbar", async ({
  openTable,
}) => {
  const { gm } = await openTable({ systemFolder, users: ["gm"] });
  const { tokenUuid } = await gm.dropActor("pawns", "Pip", { x: 400, y: 300 });
  await gm.token("Pip").dragTo(gm.page.locator("#board"), { targetPosition: { x: 100, y: 300 } });
  await expect.poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).x, tokenUuid)).toBeLessThan(100);
  await gm.token("Pip").hover();
  await gm.page.keyboard.press("t");
  expect(await gm.page.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Pip"]);
  await gm.token("Pip").dblclick();
  await gm.page.getByRole("button", { name: "Wave" }).click();
  await gm.dragToHotbar(gm.page.getByRole("button", { name: "Wave" }), 3);
  await gm.runHotbar(3);
  expect((await gm.notifications()).map(({ text }) => text)).toEqual(["Hello, Pip", "Waved"]);
});

test("a message is rendered twice, and a blind roll hides its total from the roller", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  await table.scriptDice([1, 1, 0, -1]);
  await table.player1.setRollMode("blind");
  await table.player1.page.getByLabel("Chat message").fill("/r 4dF - 3");
  await table.player1.page.keyboard.press("Enter");
  await expect(table.gm.lastCard()).toContainText("4dF - 3 = -2");
  await expect(table.player1.lastCard()).toContainText("???");
  await expect(table.gm.page.locator(".chat-message")).toHaveCount(2);
  await expect(table.gm.page.getByRole("button", { name: "Delete Message" })).toHaveCount(1);
});

test("the socket reaches every other tab as JSON, with the sender's id, late or twice on request", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder, noCanvas: true });
  const secondTab = await table.join("gm");
  table.setDelay(100);
  table.repeatSocketMessages(true);
  await table.gm.page.evaluate(() => game.socket.emit("system.fixture", { set: new Set([1]), gone: undefined }));
  await table.settled();
  const heard = (seat: Seat) => seat.page.evaluate(() => game.system.api.heard);
  const twice = Array(2).fill([{ set: {} }, "Gamemaster"]);
  expect([await heard(table.gm), await heard(secondTab), await heard(table.player1)]).toEqual([[], twice, twice]);
  expect(await secondTab.page.evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);

  const activeGM = () => table.player1.page.evaluate(() => game.users.activeGM?.name);
  await table.gm.leave();
  expect(await activeGM()).toBe("Gamemaster");
  await secondTab.leave();
  expect(await activeGM()).toBeUndefined();
});

test("a write fails, or a link drops between two writes, on request", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const count = (seat: Seat) => seat.page.evaluate(() => game.settings.get("fixture", "count"));
  table.failNextWrite({ documentName: "Setting", action: "create" });
  expect(await errorFrom(table.gm, "await game.settings.set('fixture', 'count', 9)")).toMatch(/Injected fault/);
  expect(await count(table.gm)).toBe(0);

  table.disconnectAfterWrites(table.gm, 2);
  await errorFrom(
    table.gm,
    "(async () => { for (const n of [1, 2, 3]) await game.settings.set('fixture', 'count', n); })()",
  );
  await table.settled();
  expect([await count(table.gm), await count(table.player1)]).toEqual([1, 2]);
  await table.gm.reload();
  expect(await count(table.gm)).toBe(2);
});

test("the server keeps to the system's folder and to its own origin", async ({ openTable }) => {
  const { page } = (await openTable({ systemFolder, users: ["gm"] })).gm;
  const { origin, host } = new URL(page.url());
  const status = async (file: string, headers = {}) =>
    (await page.request.get(`${origin}/${file}`, { headers })).status();
  expect(await status("systems/fixture/en.json")).toBe(200);
  expect(await status("systems/fixture/..%2Fentries%2Fpip.json")).toBe(404);
  expect(await status("systems/fixture/en.json", { host: "elsewhere.invalid" })).toBe(403);
  const [error] = await once(new WebSocket(`ws://${host}/?user=gm`, { origin: "http://elsewhere.invalid" }), "error");
  expect(error.message).toContain("403");
});

test("the driver notices page errors, swallowed refusals, missing files and dice past the script", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder, users: ["gm"] });
  await table.scriptDice([0]);
  for (const [code, error] of [
    ["setTimeout(() => { throw new Error('Oops'); })", /Oops/],
    ["game.absent", /game.absent/],
    ["await fetch('systems/fixture/absent.png')", /404/],
    ["await new Roll('4dF').evaluate()", /dice ran out/],
  ] as const) {
    await errorFrom(table.gm, code);
    await table.settled();
    expect(table.undeclaredErrors()).toEqual([expect.stringMatching(error)]);
    table.expectError(error);
  }
});

test("the table is not settled while a command waits for its code", async ({ openTable }) => {
  const table = await openTable({ scriptDelay: 500 });
  const kit = await bringIn(table, "heroes", KIT, "Player 1");
  const { chips } = await stateOf(table.player1, kit);
  await table.gm.page.evaluate((uuid) => void game.system.api.giveChips(fromUuidSync(uuid), 1), kit);
  await table.settled();
  expect(await stateOf(table.player1, kit)).toMatchObject({ chips: chips + 1 });
});
