import english from "../../lang/en.json" with { type: "json" };
import { expect, test } from "./driver";
import releasedIds from "./midnight-ids.json" with { type: "json" };
import { button, formOf, useTool } from "./play";

const SYSTEM = "field-manual-1931";
const RULES = `Compendium.${SYSTEM}.rules.JournalEntry`;
const ADVENTURES = ["The Midnight Answer", "The Last Word"];
const CHAPTERS = [
  "fmPageRolling000",
  "fmPageSkills0000",
  "fmPageActions000",
  "fmPageSetups0000",
  "fmPageTeamwork00",
  "fmPageAttacks000",
  "fmPageChips00000",
  "fmPageKnacks0000",
  "fmPagePools00000",
  "fmPageZones00000",
  "fmPageTurns00000",
  "fmPageOpposition",
  "fmPageOptions000",
];

const packsOf = (seat) =>
  seat.page.evaluate(() =>
    game.packs
      .filter(({ visible }) => visible)
      .map(({ metadata, index }) => [metadata.name, index.map(({ uuid }) => uuid)]),
  );

const scenesOf = (seat) =>
  seat.page.evaluate(
    (id) => game.scenes.filter(({ flags }) => flags[id]?.map).map((scene) => scene.toObject()),
    SYSTEM,
  );

/** Opens a document, shows `look` each page if it has pages, and closes it. */
async function browse(seat, uuid, look) {
  const { name, pages } = await seat.page.evaluate(async (uuid) => {
    const { name, pages } = await fromUuid(uuid);
    return { name, pages: pages?.map((page) => page.name) ?? [] };
  }, uuid);
  const sheet = await seat.openSheet(uuid);
  await expect(sheet).toContainText(name);
  for (const title of pages) {
    const page = await seat.turnTo(sheet, title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await look(page);
  }
  await seat.closeWindows();
  await expect(sheet).toHaveCount(0);
}

async function expectNoLooseEnds(page) {
  await expect(page.locator(".content-link.broken, .inline-roll, .fm-link .fm-icon-warning")).toHaveCount(0);
  await expect(page).not.toContainText(/@(UUID)?\[|\[\[|{{|\*\*|##/);
}

async function expectMap(seat, scene) {
  await expect(seat.map).toHaveAttribute("src", scene.flags[SYSTEM].map.src);
  await expect(seat.map).toHaveJSProperty("naturalWidth", scene.width);
}

test("every compendium entry opens, browses and closes with no write", async ({ openTable }) => {
  test.slow();
  const table = await openTable({ generation: 14, users: ["gm"] });
  const { gm } = table;
  for (const name of ADVENTURES) await gm.importAdventure({ name });
  const imported = await gm.page.evaluate(() => [...game.journal, ...game.actors].map(({ uuid }) => uuid));
  const packs = await packsOf(gm);
  expect(packs.map(([name]) => name).sort()).toEqual([
    "adventure",
    "heroes",
    "knacks",
    "opposition",
    "rules",
    "stunts",
    "tables",
  ]);
  const written = await table.writeCount();
  for (const uuids of [...packs.map(([, entries]) => entries), imported]) {
    expect(uuids.length).toBeGreaterThan(0);
    for (const uuid of uuids) await browse(gm, uuid, expectNoLooseEnds);
  }
  await table.settled();
  expect(table.writes.slice(written)).toEqual([]);
  expect(await gm.notifications()).toEqual([]);
});

for (const [label, options] of Object.entries({
  V13: { generation: 13 },
  "a V14 that drops backgrounds": { generation: 14 },
  "a V14 that makes the levels": { generation: 14, migratesAdventures: true },
})) {
  test(`every scene has its map on ${label}, after one import and after two`, async ({ openTable }) => {
    const { gm } = await openTable({ ...options, users: ["gm"] });
    for (const again of [false, true]) {
      await gm.importAdventure({ again });
      const scenes = await scenesOf(gm);
      expect(scenes.length).toBeGreaterThanOrEqual(3);
      expect(new Set(scenes.map(({ name }) => name)).size).toBe(scenes.length);
      for (const scene of scenes) {
        await gm.openScene(scene.name, "view");
        await expectMap(gm, scene);
        if (options.generation < 14) continue;
        expect(scene.levels).toMatchObject([
          { _id: scene.initialLevel, name: options.migratesAdventures ? "Migrated" : scene.name },
        ]);
        expect(scene.tokens.filter(({ level }) => level !== scene.initialLevel)).toEqual([]);
      }
    }
  });
}

test("The Midnight Answer has every id that it was released with", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  const namesIn = (document) => [
    [document._id, document.name],
    ...["actors", "journal", "scenes", "folders", "pages", "regions", "items"].flatMap((key) =>
      (document[key] ?? []).flatMap(namesIn),
    ),
  ];
  const adventure = await gm.page.evaluate(async () =>
    (await game.packs.get("field-manual-1931.adventure").getDocument("adMidnightAnswer")).toObject(),
  );
  expect(Object.fromEntries(namesIn(adventure))).toMatchObject(releasedIds);
});

test("the zone editor, given a shipped scene, saves what the build made", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  await gm.importAdventure();
  const labelsOf = ({ drawings }) => drawings.map(({ _id, author, ...label }) => label);
  for (const shipped of (await scenesOf(gm)).filter(({ regions }) => regions.length > 0)) {
    await gm.openScene(shipped.name, "view");
    await gm.page.evaluate(() =>
      canvas.scene.deleteEmbeddedDocuments(
        "Drawing",
        canvas.scene.drawings.map(({ id }) => id),
      ),
    );
    await button(await useTool(gm, "Zones and features"), "Save").click();
    await expect(formOf(gm)).toHaveCount(0);
    const saved = (await scenesOf(gm)).find(({ _id }) => _id === shipped._id);
    expect([labelsOf(saved), saved.regions, saved.flags]).toEqual([labelsOf(shipped), shipped.regions, shipped.flags]);
  }
});

test("a player follows links to the chapters of the rules, from the chat and from a page", async ({ openTable }) => {
  const { gm, player1 } = await openTable();
  const links = CHAPTERS.map((id) => `@UUID[${RULES}.fmRulesBook00000.JournalEntryPage.${id}]`);
  await gm.page.evaluate((content) => void ChatMessage.create({ content }), links.join(" "));
  await expect(player1.lastCard().locator(".content-link:not(.broken)")).toHaveCount(CHAPTERS.length);
  await player1.lastCard().getByText("Teamwork").click();
  const page = player1.page.locator(".fm-journal");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Teamwork");
  await page.locator(".content-link").getByText("Setup").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Setups");
  await player1.closeWindows();
  for (const id of ["fmTableCard00000", "fmGuideForGMs000"]) await browse(player1, `${RULES}.${id}`, expectNoLooseEnds);
});

test("each table has the twelve suggestions of its list, and draws one", async ({ openTable }) => {
  const table = await openTable({ users: ["gm"] });
  const lists = Object.values(english.FM.Suggest).map((list) => Object.values(list));
  const [, uuids] = (await packsOf(table.gm)).find(([name]) => name === "tables");
  expect(lists.map(({ length }) => length)).toEqual(uuids.map(() => 12));
  for (const uuid of uuids) {
    const sheet = await table.gm.openSheet(uuid);
    const results = await sheet.getByRole("listitem").allInnerTexts();
    expect(lists).toContainEqual(results);
    await button(sheet, "Draw Result").click();
    await table.settled();
    const total = await table.gm.page.evaluate(() => game.messages.contents.at(-1).rolls[0].total);
    await expect(table.gm.lastCard()).toContainText(results[total - 1]);
    await table.gm.closeWindows();
  }
});

/** Runs in the page. Gives each piece of text that falls short of 4.5:1 on what is behind it. */
function faintText(root) {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const light = (colour) => {
    const [red, green, blue] = channels(colour).map((value) =>
      value <= 10 ? value / 3294 : (value / 269 + 0.0521) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return channels(backgroundColor)[3] === 0 ? behind(element.parentElement) : backgroundColor;
  };
  return [...root.querySelectorAll("*")].flatMap((element) => {
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) return [];
    const ink = light(getComputedStyle(element).color);
    const paper = light(behind(element));
    return Math.max(ink / paper, paper / ink) < 4.5 ? [`${element.tagName}: ${element.textContent}`] : [];
  });
}

test("every page is legible in both themes, however Foundry paints a journal", async ({ openTable }) => {
  test.slow();
  const { gm } = await openTable({ users: ["gm"] });
  await gm.importAdventure();
  const painted =
    "section, h1, h2, h3, p, ul, ol, li, blockquote, table, thead, tbody, tr, th, td, strong, em, .content-link";
  await gm.page.addStyleTag({
    content: `@layer host { .journal-sheet :is(${painted}) { color: #777; background: #888 } }`,
  });
  const [, rules] = (await packsOf(gm)).find(([name]) => name === "rules");
  for (const uuid of [...rules, ...(await gm.page.evaluate(() => game.journal.map((entry) => entry.uuid)))]) {
    await browse(gm, uuid, async (page) => {
      for (const theme of ["dark", "light"]) {
        await gm.setTheme(theme);
        expect(await page.evaluate(faintText), theme).toEqual([]);
      }
    });
  }
});
