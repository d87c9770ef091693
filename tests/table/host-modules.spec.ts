// How the preview loads Foundry modules, tried with the fixture system.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, type Seat, test } from "./driver";
import { buildFixture, errorFrom, removeFixture } from "./fixture-system/prepare";

const ADD_ON = path.join(import.meta.dirname, "fixture-modules/add-on");
const TOOLKIT = path.join(import.meta.dirname, "fixture-modules/toolkit");

let systemFolder: string;
test.beforeAll(async () => {
  systemFolder = await buildFixture();
});
test.afterAll(() => removeFixture(systemFolder));

/** Writes a module called "sample". `manifest` is the whole text of module.json, or fields to add to a valid one. */
async function writeModule(manifest: string | Record<string, unknown>, files = {}): Promise<string> {
  const folder = test.info().outputPath("sample");
  const valid = { id: "sample", title: "Sample", version: "1.0.0" };
  const text = typeof manifest === "string" ? manifest : JSON.stringify({ ...valid, ...manifest });
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "module.json"), text);
  for (const [name, content] of Object.entries(files)) await writeFile(path.join(folder, name), content);
  return folder;
}

function loadedIn(seat: Seat) {
  return seat.page.evaluate(() => ({
    order: globalThis.loadOrder,
    active: Object.fromEntries(game.modules.map(({ id, active }) => [id, active])),
    greeting: game.i18n.format("FIXTURE.hello", { name: "Pip" }),
    typeNames: [game.i18n.localize("TYPES.Actor.pawn"), game.i18n.localize("TYPES.Item.tool")],
    hasOwnKey: game.i18n.has("ADDON.name"),
    styledBy: getComputedStyle(document.body).getPropertyValue("--styled-by"),
  }));
}

test("libraries run before the system and other modules after it, with their words and styles on top", async ({
  openTable,
}) => {
  const { player1 } = await openTable({ systemFolder, modules: [ADD_ON, TOOLKIT], users: ["player1"] });
  await player1.page.addStyleTag({ content: "@layer system { body.game { --styled-by: system } }" });
  expect(await loadedIn(player1)).toEqual({
    order: ["toolkit", "system", "add-on", "toolkit init", "system init", "add-on init"],
    active: { "add-on": true, toolkit: true },
    greeting: "Howdy, Pip",
    typeNames: ["Pawn", "Gadget"],
    hasOwnKey: true,
    styledBy: "add-on",
  });
  const outside = new URL("modules/add-on/..%2Ftoolkit%2Fmodule.json", player1.page.url());
  expect((await player1.page.request.get(outside.href)).status()).toBe(404);
});

test("a world keeps a module's data while the module is switched off or uninstalled", async ({ openTable }) => {
  const options = { systemFolder, users: ["gm" as const] };
  const first = await openTable({ ...options, modules: [ADD_ON] });
  await first.gm.page.evaluate(async () => {
    await game.settings.set("add-on", "level", 3);
    await game.user.setFlag("add-on", "seen", true);
  });

  const disabled = await openTable({ ...options, world: first.savedWorld(), disabledModules: [ADD_ON] });
  const withoutAddOn = {
    order: ["system", "system init"],
    greeting: "Hello, Pip",
    typeNames: ["Pawn", "Tool"],
    hasOwnKey: false,
    styledBy: "",
  };
  expect(await loadedIn(disabled.gm)).toEqual({ ...withoutAddOn, active: { "add-on": false } });
  expect(await disabled.gm.page.evaluate(() => game.user.flags["add-on"])).toEqual({ seen: true });
  disabled.expectError(/not currently active|not a registered setting/);
  expect(await errorFrom(disabled.gm, "game.user.getFlag('add-on', 'seen')")).toMatch(/not currently active/);
  expect(await errorFrom(disabled.gm, "game.settings.get('add-on', 'level')")).toMatch(/not a registered setting/);

  const uninstalled = await openTable({ ...options, world: disabled.savedWorld() });
  expect(await loadedIn(uninstalled.gm)).toEqual({ ...withoutAddOn, active: {} });

  const restored = await openTable({ ...options, world: uninstalled.savedWorld(), modules: [ADD_ON] });
  expect(await restored.gm.page.evaluate(() => game.settings.get("add-on", "level"))).toBe(3);
});

test("init goes ahead when a module throws, and does not wait for its top-level await", async ({ openTable }) => {
  const folder = await writeModule(
    { esmodules: ["throws.js", "waits.js", "runs.js"] },
    {
      "throws.js": "throw new Error('Broken module');",
      "waits.js": "await new Promise(() => {});",
      "runs.js": "loadOrder.push('sample');",
    },
  );
  const table = await openTable({ systemFolder, modules: [folder], users: ["gm"] });
  expect((await loadedIn(table.gm)).order).toEqual(["system", "sample", "system init"]);
  expect(table.undeclaredErrors()).toEqual([expect.stringContaining("Broken module")]);
  table.expectError(/Broken module/);
});

const forSystem = (id: string, compatibility = {}) => ({ relationships: { systems: [{ id, compatibility }] } });
const requiring = (id: string, compatibility = {}) => ({ relationships: { requires: [{ id, compatibility }] } });

const REFUSED_MANIFESTS: [manifest: string | Record<string, unknown>, cause: RegExp][] = [
  ["{ id: 1 }", /module.json is not valid JSON/],
  ["null", /must hold a JSON object/],
  [{ id: "two words" }, /"id" must be letters/],
  [{ id: "other" }, /Rename .*sample to "other"/],
  [{ title: undefined }, /"title" must be text/],
  [{ esmodules: "main.js" }, /"esmodules" must be a list/],
  [{ relationships: { systems: ["fixture"] } }, /"relationships.systems" must be a list of { id/],
  [{ styles: [{ src: "absent.css" }] }, /lists files that are not in .*: absent.css/],
  [{ languages: [{ lang: "en", path: "broken.json" }] }, /broken.json is not valid JSON/],
  [{ scripts: ["old.js"] }, /has "scripts", which the preview cannot load/],
  [{ compatibility: { minimum: 15 } }, /needs Foundry 15 or later/],
  [{ compatibility: { maximum: "13" } }, /needs Foundry 13 or earlier/],
  [{ compatibility: { maximum: "14.359" } }, /needs Foundry 14.359 or earlier/],
  [forSystem("dnd5e"), /is for the system dnd5e, not fixture/],
  [forSystem("fixture", { minimum: "1.1.0" }), /needs fixture 1.1.0 or later, not 1.0.0/],
  [requiring("add-on"), /requires add-on, which is not active/],
  [requiring("toolkit", { minimum: "2.10.0" }), /needs toolkit 2.10.0 or later, not 2.9.0/],
];

test("a broken or incompatible module is refused with the cause", async ({ openTable }) => {
  const open = (folder: string) =>
    openTable({ systemFolder, modules: [folder, TOOLKIT], disabledModules: [ADD_ON], users: [] });
  for (const [manifest, cause] of REFUSED_MANIFESTS) {
    await expect(open(await writeModule(manifest, { "broken.json": "{" }))).rejects.toThrow(cause);
  }
  await expect(open(import.meta.dirname)).rejects.toThrow(/There is no module.json/);
  await expect(open(ADD_ON)).rejects.toThrow(/add-on is given twice/);
  await open(await writeModule({ compatibility: { minimum: "14.359", maximum: 14 }, ...requiring("toolkit") }));
});
