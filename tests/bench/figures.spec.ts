// Measurements, not tests: each adds its figures to the file that tools/bench.ts reads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defaultSystemFolder } from "../../tools/preview/server/system";
import { moduleWith } from "../table/broken-builds";
import { expect, test } from "../table/driver";
import { flip } from "../table/house/switches";
import { api, bringIn, button, expectEverywhere, KIT, nextDice, panelOf, skillOn } from "../table/play";
import { grownTo } from "../table/crowds";
import { layTable, LINK_MS, seatPlayer, timeExchange, timeFloor } from "./exchange";
import { report } from "./report";

test("a first attack", async ({ openTable }) => {
  const { table, kit, mooks } = await layTable(openTable);
  const { player, sheet } = await seatPlayer(table, kit);
  await player.page.evaluate(() => {
    globalThis.actions = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.actions++, true);
  });
  const writesBefore = table.writes.length;
  await sheet.evaluate((window) => (window.style.left = "0"));
  await player.token("Gunmen").hover();
  await player.page.keyboard.press("t");
  await skillOn(sheet, "Shoot").click();
  await button(panelOf(player), /^Roll$/).click();
  await expectEverywhere(table, mooks, { grit: 98 });
  await expect(player.lastCard()).toContainText("leaves 98 standing");

  const fetched = await player.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const ours = new Set(fetched.flatMap((path) => /\/systems\/[^/]+\/(.*\.(?:js|css))$/.exec(path)?.[1] ?? []));
  report({
    actions: await player.page.evaluate(() => globalThis.actions),
    writes: table.writes.length - writesBefore,
    startBytes: [...ours].reduce(
      (bytes, file) => bytes + gzipSync(readFileSync(join(defaultSystemFolder(), file))).length,
      0,
    ),
  });
});

test("a fight under house rules", async ({ openTable }) => {
  // Counting from `init` takes in whatever the system's own `ready` listeners would fetch.
  const marker = moduleWith(() => {
    performance.setResourceTimingBufferSize(10_000);
    performance.mark("init");
  });
  const table = await openTable({ modules: [marker] });
  const { gm, player1 } = table;
  const rules = ["Weapon and armor ratings", "Stress boxes", "Scale", "Advantage and disadvantage", "Wounds"];
  await flip(table, [...rules, "Conceding", "Popcorn turns"]);
  const { actorUuid: kit } = await gm.dropActor("heroes", KIT);
  const { actorUuid: gunman } = await gm.dropActor("opposition", "Gunman");
  await (await gm.openSheet(kit)).getByLabel("Player").selectOption("Player 1");
  await gm.closeWindows();
  await api(gm, "startFight");

  await api(gm, "pickNext", gunman);
  await nextDice(table, 2, 0, 4, -4);
  await api(gm, "roll", gunman, "shoot", { targets: [kit] });
  await button(player1.lastCard(), "Defend with Athletics").click();
  await expect(player1.lastCard()).toContainText("That checks the");
  await api(gm, "pickNext", kit);
  await player1.target("Gunman");
  await skillOn(await player1.openSheet(kit), "Shoot").click();
  await button(panelOf(player1), /^Roll$/).click();
  await expectEverywhere(table, gunman, { statuses: ["out"] });
  await api(gm, "endScene");
  await table.settled();

  const scriptsSinceInit = () => {
    const [{ startTime: init }] = performance.getEntriesByName("init");
    const fetched = performance.getEntriesByType("resource").filter(({ startTime }) => startTime >= init);
    return fetched.filter(({ name }) => new URL(name).pathname.endsWith(".js")).length;
  };
  report({ playScripts: (await gm.page.evaluate(scriptsSinceInit)) + (await player1.page.evaluate(scriptsSinceInit)) });
});

test("an attack on a slow link", async ({ openTable }) => {
  const { table, kit, mooks } = await layTable(openTable);
  const seated = await seatPlayer(table, kit);
  table.setDelay(LINK_MS);
  const exchangeMs = await timeExchange(table, seated, mooks);
  const floorMs = await timeFloor(table, seated, mooks);
  report({ overFloor: exchangeMs / floorMs, exchangeMs, floorMs });
});

test("an attack in a large world", async ({ openTable }) => {
  const { table: first, kit, mooks } = await layTable(openTable);
  const villain = await bringIn(first, "opposition", "Dr. Voss");
  await api(first.gm, "roll", kit, "pilot", { difficulty: 2 });
  await first.settled();
  const saved = first.savedWorld();
  await first.gm.leave();

  const timeWith = async (cards, actors) => {
    const ChatMessage = grownTo(saved.ChatMessage, saved.ChatMessage.at(-1), cards);
    const Actor = grownTo(
      saved.Actor,
      saved.Actor.find(({ _id }) => villain.endsWith(_id)),
      actors,
    );
    const table = await openTable({ users: ["gm"], world: { ...saved, ChatMessage, Actor } });
    const seated = await seatPlayer(table, kit);
    const bare = await timeExchange(table, seated, mooks);
    table.setDelay(LINK_MS);
    const linked = await timeExchange(table, seated, mooks);
    for (const seat of table.seats) await seat.leave();
    return { bare, linked };
  };
  const small = await timeWith(500, 50);
  const large = await timeWith(5000, 500);
  report({ growth: large.linked / small.linked, growthWithoutDelay: large.bare / small.bare });
});

test("a sheet opened many times", async ({ openTable }) => {
  const { table, kit } = await layTable(openTable);
  const { page } = await table.join("player1");
  const browser = await page.context().newCDPSession(page);
  const heapAfter = async (openings) => {
    await page.evaluate(
      async ([uuid, times]) => {
        const { sheet } = fromUuidSync(uuid);
        for (let opened = 0; opened < times; opened++) {
          await sheet.render({ force: true });
          await sheet.close({ animate: false });
        }
      },
      [kit, openings],
    );
    for (let pass = 0; pass < 3; pass++) await browser.send("HeapProfiler.collectGarbage");
    return (await browser.send("Runtime.getHeapUsage")).usedSize;
  };
  const hundred = await heapAfter(100);
  const thousand = await heapAfter(900);
  const twoThousand = await heapAfter(1000);
  report({ heapGrowth: thousand / hundred, heapGrowthLater: twoThousand / thousand });
});
