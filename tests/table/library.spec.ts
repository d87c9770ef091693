import english from "../../lang/en.json" with { type: "json" };
import { expect, test } from "./driver";
import {
  button,
  dockOf,
  expectEverywhere,
  formOf,
  GENERATIONS,
  KIT,
  nextDice,
  openTools,
  panelOf,
  rowOf,
  skillOn,
  useTool,
} from "./play";

const SYSTEM = "field-manual-1931";
const RULES = `Compendium.${SYSTEM}.rules.JournalEntry`;
const FIRST_SCENE = "The Alcazar Roof";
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

for (const generation of GENERATIONS) {
  test(`every compendium entry opens, browses and closes with no write, as generation ${generation}`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ generation, users: ["gm"] });
    const { gm } = table;
    await gm.importAdventure();
    const imported = await gm.page.evaluate(() => [...game.journal, ...game.actors].map(({ uuid }) => uuid));
    const packs = await packsOf(gm);
    expect(packs.map(([name]) => name).sort()).toEqual([
      "adventure",
      "heroes",
      "knacks",
      "opposition",
      "rules",
      "tables",
    ]);
    const written = table.writes.length;
    for (const uuids of [...packs.map(([, entries]) => entries), imported]) {
      expect(uuids.length).toBeGreaterThan(0);
      for (const uuid of uuids) await browse(gm, uuid, expectNoLooseEnds);
    }
    await table.settled();
    expect(table.writes.slice(written)).toEqual([]);
    expect(await gm.notifications()).toEqual([]);
  });

  test(`the adventure's first scene plays, as generation ${generation}`, async ({ openTable }) => {
    const table = await openTable({ generation });
    const { gm, player1 } = table;
    await gm.importAdventure();
    const scene = (await scenesOf(gm)).find(({ name }) => name === FIRST_SCENE);
    const { features, objective } = scene.flags[SYSTEM].layout;
    const middleOf = (zone) =>
      scene.regions
        .find(({ name }) => name === zone)
        .shapes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))[0];

    await test.step("the player finds no spoilers", async () => {
      expect((await packsOf(player1)).map(([name]) => name).sort()).toEqual(["heroes", "knacks", "rules"]);
      expect(
        await player1.page.evaluate(() => [...game.journal, ...game.actors].filter(({ visible }) => visible).length),
      ).toBe(0);
    });

    await test.step("activating the scene shows its map, zones and features", async () => {
      await gm.openScene(FIRST_SCENE);
      for (const seat of table.seats) await expectMap(seat, scene);
      await expect(player1.lastCard().getByRole("button")).toHaveText(features);
      await expect(player1.lastCard()).toContainText("Zones: Stage, Dance Floor, Pantry, and Terrace.");
    });

    const { actorUuid: kit } = await gm.dropActor("heroes", KIT, middleOf("Terrace"));
    await (await gm.openSheet(kit)).getByLabel("Player").selectOption("Player 1");
    await gm.closeWindows();

    await test.step("the page's buttons ask for a roll and start the clock", async () => {
      const page = await gm.openJournal("Act One: Going, Going, Gone");
      await button(page, "Look over the crowd").click();
      await expect(player1.lastCard()).toContainText("Look over the crowd");
      await nextDice(table, 2);
      await button(player1.lastCard(), /^Roll/).click();
      await expect(gm.lastCard()).toContainText("Success");
      await button(page, "The Fork is stolen").click();
      await expect(dockOf(player1)).toContainText("The Fork is stolen");
      await gm.closeWindows();
    });

    await test.step("the fight starts with everyone in their zone", async () => {
      await useTool(gm, "Start a fight");
      await expect(await openTools(gm)).toContainText(objective);
      await expect(dockOf(player1)).toContainText("The heroes' turn");
      await expect(dockOf(player1)).not.toContainText(objective);
      const tracker = await gm.tracker();
      await expect(rowOf(tracker, KIT)).toContainText("Terrace");
      await expect(rowOf(tracker, "Miss Quill")).toContainText("Dance Floor");
    });

    await test.step("Kit drops two of one group of gunmen", async () => {
      const groups = await gm.page.evaluate(() =>
        canvas.scene.tokens
          .filter(({ actor }) => actor.type === "mook")
          .map(({ uuid, actor }) => ({ token: uuid, actor: actor.uuid, heads: actor.system.grit.value })),
      );
      await player1.target(groups[0].token);
      await skillOn(await player1.openSheet(kit), "Shoot").click();
      await nextDice(table, 1, 0);
      await button(panelOf(player1), /^Roll$/).click();
      await expectEverywhere(table, groups[0].actor, { grit: groups[0].heads - 2 });
      await expectEverywhere(table, groups[1].actor, { grit: groups[1].heads });
      await player1.closeWindows();
      await expect(player1.lastCard()).not.toContainText("out of reach");
      await expect(dockOf(player1)).toContainText("The enemies' turn");
    });

    await test.step("Miss Quill shoots back", async () => {
      await gm.target(KIT);
      await button(rowOf(await gm.tracker(), "Miss Quill"), "Attack").click();
      await nextDice(table, 4, -4);
      await button(panelOf(gm), /^Roll$/).click();
      await button(player1.lastCard(), "Defend with Athletics").click();
      await expectEverywhere(table, kit, { grit: 2 });
    });
  });
}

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
