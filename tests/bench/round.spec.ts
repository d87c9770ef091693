// What one round of the adventure's first fight costs the GM in clicks, and the chat log in pixels.
import { expect, test } from "../table/driver";
import { gatherParty, spring, stage } from "../table/evening";
import { attack, layRoof, QUILL, startFight } from "../table/first-fight";
import { MOUSE } from "../table/hands";
import { api, barOf, button, DEZ, KIT, nextDice, pilesOf, slipsOf, useTool, VINNIE } from "../table/play";
import { report } from "./report";

const HEROES = [KIT, DEZ, VINNIE, "Opal Sunderland"];
const USERS = ["gm", "player1", "player2", "player3", "player4"];

async function endHeroesTurns(table) {
  for (const user of USERS.slice(1)) await button(barOf(table[user]), "End turn").click();
}

async function attackWithEveryone(gm, hero) {
  await button(barOf(gm), "All mooks attack").click();
  await button(barOf(gm), `Act with ${QUILL}`).click();
  await button(pilesOf(gm), `${QUILL}: attack ${hero}`).click();
  await expect(button(barOf(gm), "Next round")).toHaveClass(/fm-primary/);
}

function countActions(seat) {
  return seat.page.evaluate(() => {
    globalThis.actions = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => globalThis.actions++, true);
  });
}

const kindsWaiting = async (table) => {
  await table.settled();
  const lists = await Promise.all(table.seats.map((seat) => api(seat, "waiting")));
  return lists.flat().map(({ kind }) => kind);
};

test("the enemies' turn", async ({ openTable }) => {
  const table = await openTable({ users: USERS });
  const { gm } = table;
  await layRoof(table, HEROES);
  // A third group makes it four attacks.
  await gm.dropActor("opposition", "Gunmen", { x: 800, y: 300 });
  await startFight(table, MOUSE);
  await endHeroesTurns(table);
  await countActions(gm);
  await nextDice(table, 0, 0, 0, 0);
  await attackWithEveryone(gm, KIT);
  expect((await kindsWaiting(table)).filter((kind) => kind === "defense")).toHaveLength(4);
  report({ enemyPhaseActions: await gm.page.evaluate(() => globalThis.actions) });
});

// The whole log from the start of the session, at its longest: with two defenses, a question and two costs open.
test("the first round's cards", async ({ openTable }) => {
  const table = await openTable({ users: USERS });
  const { gm, player1, player2, player3, player4 } = table;
  const heroes = await layRoof(table, HEROES);
  await startFight(table, MOUSE);
  await attack(table, MOUSE, player1, "Gunmen 1", 1, 0);
  await api(player2, "useKnack", heroes[1], "Let Me See That", "Who pays these men?");
  await attack(table, MOUSE, player2, QUILL, 1, 0);
  await nextDice(table, -3, -3, 1, 1, 1, 0);
  await api(player3, "roll", heroes[2], "deceit", { action: "setup", name: "A grand piano", difficulty: 2 });
  await api(player4, "roll", heroes[3], "athletics", { difficulty: 3 });
  await attackWithEveryone(gm, VINNIE);
  await button(slipsOf(player1), /^Defend with/)
    .first()
    .click();
  expect((await kindsWaiting(table)).sort()).toEqual([
    "defense",
    "defense",
    "nameCost",
    "nameCost",
    "nextRound",
    "question",
  ]);
  const heights = await Promise.all(
    table.seats.map(({ chat }) =>
      chat.evaluate(
        (log) =>
          log.lastElementChild.getBoundingClientRect().bottom - log.firstElementChild.getBoundingClientRect().top,
      ),
    ),
  );
  report({ roundChatPixels: Math.max(...heights) });
});

test("from the desk to the first fight", async ({ openTable }) => {
  const table = await openTable();
  const { gm, player1 } = table;
  await gm.importAdventure();
  await gatherParty(table);
  await useTool(gm, "The GM's desk");
  await countActions(gm);
  await stage(table, "1. Lot Thirty-One");
  await spring(table);
  await expect(barOf(player1)).toContainText("Your move");
  report({ stageActions: await gm.page.evaluate(() => globalThis.actions) });
});
