// Every call that a released version documented, made in the world that it saved. Add to this; never change a call.
import { readFileSync } from "node:fs";
import { FORMAT } from "../../../src/data/format";
import { untilMigrated } from "../migrating";
import { named, savedWorld } from "../../worlds/saved";
import { expect, test } from "../driver";
import { api, cardOf, DEZ, expectEverywhere, KIT, nextDice, panelOf, stateOf, switchOn, VINNIE } from "../play";

/** Their own specs try these. */
const TRIED_ELSEWHERE = [
  "addAspect",
  "applyPreset",
  "aspects",
  "invoke",
  "openKnack",
  "registerHouseRule",
  "registerGame",
  "result",
  "showKnack",
  "toolkit",
  "waiting",
  "parseOutline",
  "importOutline",
  "stageScene",
  "springScene",
  "readAloud",
  "revealClue",
  "caseFile",
  "setFlag",
  "flags",
  "addObjective",
  "tickObjective",
  "grantMilestone",
  "startChase",
];

test("the API offers exactly what its page lists", async ({ openTable }) => {
  const { gm } = await openTable({ users: ["gm"] });
  const page = readFileSync("docs/api.md", "utf8");
  const listed = new Set([...page.matchAll(/`(\w+)\(/g)].map(([, name]) => name));
  const offered = await gm.page.evaluate(() => Object.keys(game.system.api));
  expect(offered.sort()).toEqual([...listed, "toolkit"].sort());
});

test("every macro call of the first release works in the world that it saved @preview", async ({ openTable }) => {
  const world = savedWorld(1);
  const table = await openTable({ world, users: [] });
  const gm = await table.join("gm", { settle: false });
  await untilMigrated(table, FORMAT);
  await gm.notifications();
  const uuidOf = (name) => `Actor.${named(world.Actor, name)._id}`;
  const [kit, dez, vinnie, hum, gunmen] = [KIT, DEZ, VINNIE, "The Hum", "Gunmen"].map(uuidOf);
  const called = new Set();
  const call = async (name, ...args) => {
    called.add(name);
    const result = await api(gm, name, ...args);
    await table.settled();
    const warnings = (await gm.notifications()).filter(({ level }) => level !== "info");
    expect(warnings, name).toEqual([]);
    return result;
  };
  const expectCard = async (text, name, ...args) => expect(cardOf(gm, await call(name, ...args))).toContainText(text);
  const expectDone = async (name, ...args) => expect(await call(name, ...args), name).toBe(true);

  await test.step("sessions and chips", async () => {
    await expectCard(/act/i, "endAct");
    await expectCard(KIT, "closeSession");
    await expectCard(/session/i, "startSession");
    const { chips } = await stateOf(gm, kit);
    await expectDone("giveChips", kit, 2, "Daring");
    await expectDone("giveChips", kit, -1);
    await expectEverywhere(table, kit, { chips: chips + 1 });
  });

  await test.step("rolls", async () => {
    await expectDone("giveSetup", kit, "Tailwind");
    await expectDone("giveSetup", kit, "Spare");
    await expectDone("removeSetup", kit, "Spare");
    expect(await call("setups", kit)).toEqual([{ id: expect.any(String), name: "Tailwind" }]);
    await nextDice(table, 0, 4, -4);
    const options = { difficulty: 2, plusOne: true, modifier: 1, setup: "Tailwind", knack: "Born in a Squall" };
    await expectCard(/\+10.*Born in a Squall/s, "roll", kit, "pilot", options);
    await expectCard("3 Grit damage", "roll", kit, "shoot", { targets: [gunmen] });
    expect(await call("odds", 2, 2)).toBeCloseTo(50 / 81, 12);
    await expectCard("Investigate", "requestRoll", [kit], { skill: "investigate", difficulty: 2, reason: "A click" });
    await expectCard("Pilot", "askForHelp", kit, "pilot");
    await nextDice(table, 0, 0, 0, 0);
    await expectCard("The Hum", "rollPressure", hum, [vinnie]);
    await call("openRoll", kit, "pilot");
    await expect(panelOf(gm)).toContainText("Pilot");
    await gm.closeWindows();
  });

  await test.step("characters", async () => {
    await expectCard("Who signed it?", "useKnack", dez, "Let Me See That", "Who signed it?");
    const casting = { name: "The Old Words", type: "knack", system: { shape: "always", casting: true } };
    await gm.page.evaluate(
      async ([uuid, knack]) => {
        await fromUuidSync(uuid).createEmbeddedDocuments("Item", [knack]);
      },
      [dez, casting],
    );
    await expectCard("The Old Words", "workRitual", dez);
    await expectDone("unmarkTurn", kit);
    await expectCard("Full defense", "fullDefense", kit);
    await expectCard("They take the map.", "concede", vinnie, "They take the map.");
    const { actors, problems } = await call("parseStatLines", "Thugs x3, mooks, Fisticuffs +1");
    expect([actors.map(({ name, type }) => [name, type]), problems]).toEqual([[["Thugs", "mook"]], []]);
  });

  await test.step("clocks", async () => {
    await expectDone("addClock", "The fuse", 3);
    for (const name of ["tickClock", "tickClock", "untickClock"]) await expectDone(name, "The fuse");
    await expectDone("removeClock", "The tide");
    expect(await call("clocks")).toEqual([{ id: expect.any(String), name: "The fuse", size: 3, filled: 1 }]);
  });

  await test.step("scenes and turns", async () => {
    await expectCard(/scene/i, "endScene");
    const [{ name: scene, regions }] = world.Scene;
    await expectCard(scene, "announceScene");
    expect(regions.map(({ name }) => name)).toContain(await call("zoneOf", kit));
    // The world was saved during a fight.
    await gm.page.evaluate(async () => {
      await game.combats.contents[0].delete();
    });
    await table.settled();
    called.add("startFight");
    expect(await gm.page.evaluate(async () => (await game.system.api.startFight()) instanceof Combat)).toBe(true);
    await expectDone("endTurn", kit);
    await expectDone("unmarkTurn", kit);
    await switchOn(table, "popcorn");
    await expectDone("pickNext", kit);
    expect(await call("houseRules")).toEqual([]);
  });

  const offered = await gm.page.evaluate(() => Object.keys(game.system.api));
  expect(offered.filter((name) => !called.has(name) && !TRIED_ELSEWHERE.includes(name))).toEqual([]);
});

test("parseStatLines answers at once, on a player's tab too", async ({ openTable }) => {
  const { player1 } = await openTable({ users: ["player1"] });
  expect(await player1.page.evaluate(() => game.system.api.parseStatLines("Thugs x3, mooks").actors.length)).toBe(1);
});
