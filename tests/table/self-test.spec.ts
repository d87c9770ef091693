import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { runAxe } from "./axe";
import { copyOfBuild, editManifest, moduleWith } from "./broken-builds";
import { expect, test } from "./driver";
import { flip } from "./house/switches";
import { api, bringIn, button, GENERATIONS, KIT, ownSkills, pilesOf, sendRaw, setRules } from "./play";

const LABEL = "Check this installation";
const windowOf = (seat) => seat.page.locator(".fm-self-test");

async function reportOf(seat) {
  await expect(button(windowOf(seat), "Copy the report")).toBeEnabled({ timeout: 60_000 });
  return windowOf(seat).getByLabel("Report").inputValue();
}

const linesOf = (report, outcome) => report.split("\n").filter((line) => line.startsWith(`[${outcome}]`));

/** Empty collections come and go. */
async function contentsOf(table) {
  await table.settled();
  return Object.entries(table.savedWorld())
    .filter(([, list]) => list.length > 0)
    .sort();
}

/** Runs the check, and requires that the world is afterwards exactly as it was. */
async function check(table, seat = table.gm) {
  await expect(table.gm.lastCard()).toBeVisible();
  await expect.poll(() => table.savedWorld().Setting.map(({ key }) => key)).toContain("field-manual-1931.welcomed");
  const before = await contentsOf(table);
  await seat.openMenu(LABEL);
  const report = await reportOf(seat);
  expect(await contentsOf(table)).toEqual(before);
  return report;
}

for (const generation of GENERATIONS) {
  test(`V${generation}: the check passes in the middle of a fight, and leaves no trace`, async ({ openTable }) => {
    const table = await openTable({ generation, users: ["gm", "gm2", "player1"] });
    // On V13, by the GM who is not the referee.
    const gm = generation === 13 ? table.gm2 : table.gm;
    const player = table.player1;
    await bringIn(table, "heroes", KIT, "Player 1");
    await table.gm.dropActor("heroes", KIT);
    await table.gm.dropActor("opposition", "Gunmen");
    await api(gm, "startFight");
    await expect(button(await player.openTab("Settings"), LABEL)).toHaveCount(0);
    await player.openTab("Chat");
    await expect(pilesOf(player)).toContainText(KIT);
    await player.page.evaluate(() => {
      window.seen = "";
      new MutationObserver(() => (window.seen += document.body.innerHTML.match(/Installation check/) ?? "")).observe(
        document.body,
        { childList: true, subtree: true },
      );
    });
    await gm.page.evaluate(() => {
      game.modules.set("on", { id: "on", version: "1.2", active: true });
      game.modules.set("off", { id: "off", version: "3", active: false });
    });
    const writes = await table.writeCount();

    const report = await check(table, gm);
    expect(report).toMatch(
      new RegExp(
        `^Field Manual 1931 \\d.*\\nFoundry version ${generation}.*\\nWorld format \\d+.*\\nBrowser: .+\\nActive modules: on 1.2\\n\\nAll \\d+ checks passed`,
      ),
    );
    for (const step of [
      "compendium: Adventure",
      "sheet: Horror",
      "sheet: Wound",
      "Roll an",
      "the hit",
      "Reroll",
      "Undo",
    ]) {
      expect(linesOf(report, "Passed").join()).toContain(step);
    }
    const made = table.writes
      .slice(writes)
      .filter(({ documentName, action }) => documentName === "ChatMessage" && action === "create");
    expect(made.map(({ entries }) => entries[0].whisper.length)).toEqual([1]);
    expect(await player.page.evaluate(() => window.seen)).toBe("");
    expect(await player.notifications()).toEqual([]);
    await expect(gm.page.locator(".application.fm-window, .library-sheet")).toHaveCount(1);
    expect(await gm.page.evaluate(() => game.settings.get(game.system.id, "lessons"))).toEqual({});

    await button(windowOf(gm), "Copy the report").click();
    await expect.poll(() => gm.clipboard()).toBe(report);
  });
}

test("the check passes under house rules that change the dice and the harm, and names them", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  await flip(table, ["Stress boxes", "Dice pool"]);
  expect(await check(table)).toMatch(/House rules: stress, dicePool\n\nAll \d+ checks passed/);
});

const BREAKAGES = {
  "a sheet's template is missing": {
    damage: (folder) => rmSync(join(folder, "templates/sheets/knack.hbs")),
    errors: /knack\.hbs/,
    failures: [
      /Load the templates: templates\/sheets\/knack.hbs could not/,
      /compendium: Knacks/,
      /compendium: Stunts/,
      /sheet: Knack/,
    ],
  },
  "a compendium is missing from the manifest": {
    damage: (folder) =>
      editManifest(folder, (manifest) => (manifest.packs = manifest.packs.filter(({ name }) => name !== "tables"))),
    failures: [/compendium: Tables: Foundry does not list it/],
  },
  "a compendium's database is empty": {
    damage: async (folder) => {
      const pack = join(folder, "packs/heroes");
      const nothing = join(folder, "nothing");
      mkdirSync(nothing);
      rmSync(pack, { recursive: true });
      await compilePack(nothing, pack);
    },
    failures: [/compendium: Heroes: It is empty/],
  },
  "the stylesheet is empty": {
    damage: (folder) => writeFileSync(join(folder, "field-manual-1931.css"), ""),
    failures: [/Load the styles/],
  },
  "the card's template is empty": {
    damage: (folder) => writeFileSync(join(folder, "templates/rolls/card.hbs"), ""),
    failures: [/Roll an attack: The card was not drawn/],
    skipped: 3,
  },
};

for (const [name, { damage, errors, failures, skipped = 0 }] of Object.entries(BREAKAGES)) {
  test(`the check fails, and clears up, when ${name} @long`, async ({ openTable }) => {
    const systemFolder = copyOfBuild();
    await damage(systemFolder);
    const table = await openTable({ systemFolder, users: ["gm"] });
    if (errors) table.expectError(errors);
    const report = await check(table);
    expect(linesOf(report, "FAILED")).toEqual(failures.map((pattern) => expect.stringMatching(pattern)));
    expect(linesOf(report, "Not run")).toHaveLength(skipped);
  });
}

test("the check fails when a sub-type is missing from the manifest, and when hits do nothing @long", async ({
  openTable,
}) => {
  const breaker = moduleWith(() => {
    // The preview would not start with a model that the manifest lacks.
    delete CONFIG.Item.dataModels.wound;
    Hooks.on("preUpdateActor", (_actor, changes) => void delete changes.system?.grit);
  });
  const systemFolder = copyOfBuild();
  editManifest(systemFolder, (manifest) => delete manifest.documentTypes.Item.wound);
  const table = await openTable({ systemFolder, modules: [breaker], users: ["gm"] });
  table.expectError(/"wound" is not in the manifest/);
  const failures = [
    /Read the manifest: .* lacks Item.wound/,
    /sheet: Wound/,
    /Record the hit: The target has Grit 99/,
    /Reroll/,
  ];
  expect(linesOf(await check(table), "FAILED")).toEqual(failures.map((pattern) => expect.stringMatching(pattern)));
  for (const theme of ["dark", "light"]) {
    await table.gm.setTheme(theme);
    expect((await runAxe(table.gm.page, ".fm-self-test .window-content")).violations).toEqual([]);
  }
});

test("the report still comes when the check's own window cannot be drawn", async ({ openTable }) => {
  const systemFolder = copyOfBuild();
  rmSync(join(systemFolder, "templates/self-test/results.hbs"));
  const table = await openTable({ systemFolder, users: ["gm"] });
  table.expectError(/results\.hbs/);
  await table.gm.openMenu(LABEL);
  await expect(table.gm.page.locator(".fm-dialog")).toContainText(
    "[FAILED] Load the templates: templates/self-test/results.hbs",
    { timeout: 60_000 },
  );
});

test("what one run could not remove, the next does", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  table.failNextWrite({ documentName: "ChatMessage", action: "delete" });
  await gm.openMenu(LABEL);
  expect(linesOf(await reportOf(gm), "FAILED")).toEqual([expect.stringContaining("Remove what was made")]);
  await button(windowOf(gm), "Check again").click();
  await expect(windowOf(gm).getByRole("status")).toContainText("checks passed", { timeout: 60_000 });
  const { Actor, Item, ChatMessage } = table.savedWorld();
  expect([Actor, Item, ChatMessage.map(({ type }) => type)]).toEqual([[], [], ["welcome"]]);
});

test("the check passes where nobody may shoot, and a reload in the middle leaves no actor behind", async ({
  openTable,
}) => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;

  await setRules(table, {
    skillLists: { list: "own", own: ownSkills(5, "shoot") },
    standoff: {},
  });
  const gm2 = await table.join("gm2");
  await sendRaw(gm2, { type: "house", rule: "standoff", act: "markZones", close: [], open: [], everywhere: true });
  await gm2.leave();
  expect(await check(table)).toMatch(/All \d+ checks passed/);

  await gm.closeWindows();
  table.disconnectAfterWrites(gm, 1);
  await gm.openMenu(LABEL);
  await expect.poll(() => table.savedWorld().Actor?.length).toBeGreaterThan(0);
  await gm.reload();
  await expect.poll(() => table.savedWorld().Actor).toEqual([]);
});
