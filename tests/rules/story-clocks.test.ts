import { beforeEach, describe, expect, test } from "vitest";
import { clockFlagsToChange, roundsToCount } from "../../src/rules/scenes/clock-upkeep";
import { chaseState, isKnownToPlayers } from "../../src/rules/scenes/clocks";
import { entriesOf } from "../../src/rules/story/entries";
import { antagonist, Game, GM, hero, on, playerOf } from "./game";
import { pay, reroll, rollFor, tick, upkeep, win } from "./story";

const KIT = playerOf("Kit");
const clock = () => game.clocks()[0];
const add = (fields) => ({ type: "addClock", name: "The fuse", size: 3, ...fields });
const press = (type, fields = {}) => game.refusal(GM, { type, clock: clock().id, ...fields });
let game;

function flags() {
  upkeep(game);
  return entriesOf(game.story(), "flag").map(({ text }) => text);
}

function ticksInRound(round, id = "fight") {
  game.combat = { ...game.combat, id, round };
  upkeep(game);
  expect([roundsToCount(game), clockFlagsToChange(game)]).toEqual([[], []]);
  return clock().ticks.length;
}

beforeEach(() => {
  game = new Game(hero("Kit"), antagonist("Voss", {}));
});

test("a secret clock ticks unseen, until the GM shows it", () => {
  game.play(GM, add({ secret: true }));
  const after = (type, fields) => [press(type, fields), isKnownToPlayers(clock()), clock().ticks.length];
  expect([after("tickClock"), after("hideClock", { secret: false }), after("hideClock", { secret: true })]).toEqual([
    ["accepted", false, 1],
    ["accepted", true, 1],
    ["accepted", false, 1],
  ]);
});

test.each(["hideClock", "countRounds", "flagFullClocks"])("%s is the GM's alone", (type) => {
  game.play(GM, add());
  expect(game.refusal(KIT, { type, clock: clock().id, secret: true })).toBe("gmOnly");
});

test("a clock has at most one caption for each segment", () => {
  expect(game.refusal(GM, add({ captions: ["Smoke", "Heat", "Fire", "Ash"] }))).toBe("tooManyCaptions");
  game.play(GM, add({ captions: [" Smoke", "", "Fire"] }));
  expect(clock().captions).toEqual(["Smoke", "", "Fire"]);
});

describe("a clock that ticks by itself", () => {
  const inRounds = (...rounds) => rounds.map((round) => ticksInRound(round));

  beforeEach(() => {
    game.play(GM, add({ eachRound: true, flags: { full: "Blown", won: "" } }));
    game.startFight();
  });

  test("ticks as each round ends, until it is full", () =>
    expect(inRounds(1, 2, 2, 3, 4, 5)).toEqual([0, 1, 1, 2, 3, 3]));
  test("catches up on rounds that it missed", () => expect(inRounds(1, 3, 9)).toEqual([0, 2, 3]));
  test("counts from the round in which it starts", () => expect(inRounds(4, 5)).toEqual([0, 1]));
  test("gives a tick back with its round", () => expect(inRounds(1, 5, 4, 3, 1, 2)).toEqual([0, 3, 3, 2, 0, 1]));

  test("keeps its ticks between fights, and counts the next fight's rounds", () => {
    expect([...inRounds(1, 2), ticksInRound(1, "next"), ticksInRound(2, "next")]).toEqual([0, 1, 1, 2]);
  });

  test("does not put back a tick that the GM has taken off", () => {
    inRounds(1, 2);
    press("untickClock");
    expect(inRounds(2, 3)).toEqual([0, 1]);
  });

  test("stops for a prize, and catches up if that is undone", () => {
    inRounds(1);
    const card = win(game, [{ kind: "stop", clock: "The fuse" }]);
    expect(inRounds(3)).toEqual([0]);
    game.play(GM, on(card, "undo"));
    expect(inRounds(3)).toEqual([2]);
  });

  test("sets its flag while it is full, and leaves the flag when it is removed", () => {
    const clear = { type: "clearFlag", name: "Blown" };
    inRounds(1, 4);
    expect([flags(), game.refusal(GM, clear)]).toEqual([["Blown"], "flagFromClock"]);
    press("untickClock");
    expect(flags()).toEqual([]);
    press("tickClock");
    flags();
    press("removeClock");
    expect([flags(), game.refusal(GM, clear), flags()]).toEqual([["Blown"], "accepted", []]);
  });
});

describe("a chase", () => {
  const chase = (fleeing, lead = 2) =>
    add({ name: "Chase", size: 4, chase: { rival: "Voss", fleeing, lead }, flags: { full: "Lost", won: "Won" } });
  const state = () => Object.values(chaseState(clock(), clock().chase));
  const move = (card) => on(card, "tickClock", { clock: clock().id });
  const ground = (gained) => [{ kind: "ground", gained }];

  test.each([
    ["fleeing heroes who reach the end get away", true, false, [4, 0, "won"], "Won"],
    ["fleeing heroes are caught when the rival draws level", true, true, [2, 2, "lost"], "Lost"],
    ["pursuers who draw level catch their rival", false, false, [2, 2, "won"], "Won"],
    ["a rival who reaches the end gets away", false, true, [0, 4, "lost"], "Lost"],
  ])("%s", (_name, fleeing, rival, end, flag) => {
    game.play(GM, chase(fleeing));
    expect([1, 2, 3].map(() => press("tickClock", { rival }))).toEqual(["accepted", "accepted", "chaseOver"]);
    expect([state(), flags()]).toEqual([end, [flag]]);
    expect([press("untickClock", { rival: !rival }), press("untickClock", { rival })]).toEqual([
      "clockEmpty",
      "accepted",
    ]);
    expect([state()[2], flags()]).toEqual([null, []]);
  });

  test.each([0, 4])("a lead of %i is refused", (lead) => expect(game.refusal(GM, chase(true, lead))).toBe("chaseLead"));

  test("a roll moves it once: the rival for a failure, the heroes after a better reroll, and nobody after Undo", () => {
    game.play(GM, chase(true));
    const card = game.play(GM, move(rollFor(game, {}, -1)));
    expect([state(), game.refusal(GM, move(card))]).toEqual([[2, 1, null], "alreadyDone"]);
    reroll(game, card, 1);
    expect(state()).toEqual([3, 0, null]);
    game.play(GM, on(card, "undo"));
    expect(state()).toEqual([2, 0, null]);
  });

  test("a roll with no outcome cannot move it", () => {
    game.play(GM, chase(true));
    expect(game.refusal(GM, move(rollFor(game, { difficulty: null }, 1)))).toBe("noOutcome");
  });

  test("a roll whose prize is ground moves it once, even if the GM also moves it from the card", () => {
    game.play(GM, chase(true));
    const card = game.play(GM, move(rollFor(game, { prize: ground(true) }, 1)));
    game.play(GM, on(card, "givePrize"));
    expect(state()).toEqual([3, 0, null]);
  });

  test("once it is over, no prize or price moves it", () => {
    game.play(GM, chase(true, 1));
    pay(game, ground(false));
    win(game, [...ground(true), tick("Chase")]);
    expect(state()).toEqual([1, 1, "lost"]);
  });

  test("a reroll reopens a chase that its price had lost", () => {
    game.play(GM, chase(true, 1));
    const card = pay(game, ground(false));
    expect(flags()).toEqual(["Lost"]);
    reroll(game, card, 1);
    expect([state(), flags()]).toEqual([[1, 0, null], []]);
  });
});
