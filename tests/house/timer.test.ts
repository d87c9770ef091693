import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lengthOf, timeLeft, timerOf } from "../../src/house-rules/timer/rule";
import { houseRules } from "../../src/rules/engine/registry";
import { GM } from "../rules/game";
import { houseCommand } from "./house";
import { kit, tableWith } from "./story-table";

beforeEach(() => vi.useFakeTimers({ now: 1_000_000 }));
afterEach(() => vi.useRealTimers());

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const press = (game, act) => game.play(GM, houseCommand("timer", act));
const due = (game) => houseRules(game.options).flatMap((rule) => rule.automaticCommands?.(game) ?? []);

/** What the strip shows, once the referee has done what is due. */
function reading(game) {
  for (const command of due(game)) game.play(GM, { ...command, type: "house" });
  expect(due(game)).toEqual([]);
  const { state, spent, since } = timerOf(game);
  return [
    state,
    timeLeft(lengthOf(game.options.house[0].settings) - spent, state === "running" ? since : null, Date.now()) / 1000,
  ];
}

function fighting() {
  const game = tableWith({ timer: {} });
  game.startFight(["Kit", "Dez", "Gunmen"]);
  expect(reading(game)).toEqual(["running", 60]);
  return game;
}

test("the GM starts, pauses, restarts and stops it", () => {
  const game = tableWith({ timer: { seconds: "30" } });
  expect([reading(game), game.noted]).toEqual([["idle", 30], []]);
  const readings = ["start", "pause", "start", "restart", "stop"].map((act) => {
    press(game, act);
    wait(7);
    return reading(game);
  });
  expect(readings).toEqual([
    ["running", 23],
    ["paused", 23],
    ["running", 16],
    ["running", 23],
    ["idle", 30],
  ]);
  expect(game.noted).toHaveLength(1);
});

test("it restarts each time that play passes, rests between rounds, and stops with the fight", () => {
  const game = fighting();
  const readings = ["Kit", "Dez", "Gunmen"].map((actor) => {
    wait(20);
    game.play(GM, { type: "endTurn", actor });
    return reading(game);
  });
  expect(readings).toEqual([
    ["running", 60],
    ["running", 60],
    ["idle", 60],
  ]);
  game.nextRound();
  expect(reading(game)).toEqual(["running", 60]);
  game.combat = undefined;
  expect(reading(game)).toEqual(["idle", 60]);
});

test("a defense does not restart it", () => {
  const game = fighting();
  const card = game.attack("Gunmen", "shoot", "Kit", 0);
  reading(game);
  wait(10);
  game.play(kit, { type: "defend", card: card.id, actor: "Kit", skill: "athletics" }, 0);
  expect(reading(game)).toEqual(["running", 50]);
});

test("running out takes no turn away", () => {
  const game = fighting();
  wait(600);
  expect([reading(game), game.waiting()]).toEqual([
    ["running", 0],
    ["Kit", "Dez", "Gunmen"],
  ]);
});

test("a pause holds as play passes, but not into another fight", () => {
  const game = fighting();
  wait(20);
  press(game, "pause");
  game.play(kit, { type: "endTurn", actor: "Kit" });
  expect(reading(game)).toEqual(["paused", 60]);
  game.combat = { ...game.combat, id: "another" };
  expect(reading(game)).toEqual(["running", 60]);
});

test("it runs on when the server's clock starts again from nothing", () => {
  const game = fighting();
  vi.setSystemTime(0);
  expect(reading(game)).toEqual(["running", 60]);
  wait(5);
  expect(reading(game)).toEqual(["running", 55]);
});

test("only the GM works it, and a repeated press is refused", () => {
  const game = fighting();
  for (const act of ["start", "pause", "restart", "stop", "follow"])
    expect(game.refusal(kit, houseCommand("timer", act))).toBe("gmOnly");
  const presses = ["start", "follow", "pause", "pause", "stop", "stop"].map((act) =>
    game.refusal(GM, houseCommand("timer", act)),
  );
  expect(presses).toEqual(["alreadyDone", "alreadyDone", "accepted", "alreadyDone", "accepted", "alreadyDone"]);
});
