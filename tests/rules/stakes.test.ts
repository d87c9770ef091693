import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { Names } from "../../src/analysis/outline/names";
import { readStakes } from "../../src/analysis/outline/stakes";
import { chaseState } from "../../src/rules/scenes/clocks";
import { checklistOf, isMet } from "../../src/rules/story/entries";
import { waitingList } from "../../src/rules/waiting/list";
import { playing } from "../house/house";
import { Game, GM, hero, mooks, on, playerOf, rolls } from "./game";
import { clockNamed, clue, cluesOf, harm, pay, reroll, rollFor, tick, win } from "./story";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
let game;

function table() {
  game = new Game(hero("Kit"), hero("Dez"), mooks("Toughs", 4));
  game.connected = [KIT, DEZ];
  game.play(GM, { type: "addClock", name: "The tide", size: 4, eachRound: true });
  game.play(GM, { type: "tickClock", clock: clockNamed(game, "The tide").id });
  game.play(GM, { type: "addClock", name: "Chase", size: 6, chase: { rival: "Voss", fleeing: true, lead: 3 } });
  game.play(GM, { type: "addObjective", text: "Find the key" });
}

function state() {
  const [tide, chase] = game.clocks();
  const { heroes, rival } = chaseState(chase, chase.chase);
  return {
    grit: [game.grit("Kit"), game.grit("Dez")],
    resolve: [game.resolve("Kit"), game.resolve("Dez")],
    earned: game.character("Kit").history.earned,
    setups: game.setups("Kit"),
    clues: cluesOf(game, DEZ),
    tide: tide.ticks.length,
    isRising: tide.eachRound,
    markers: [heroes, rival],
    alarm: isMet({ name: "Alarm", unless: false }, game.story()),
    open: checklistOf(game.story()).flatMap(({ done, who, text }) => (done ? [] : `${who} ${text}`.trim())),
  };
}

const waitingOn = ({ id }) => waitingList(game).flatMap(({ card, kind }) => (card === id ? kind : []));

const KINDS = [
  ["harm to Grit", harm(2), { grit: [1, 3] }],
  ["harm to Resolve", harm(1, "resolve"), { resolve: [2, 3] }],
  ["a chip", { kind: "chip" }, { earned: 1 }],
  ["a Setup", { kind: "setup", text: "Open door" }, { setups: ["Open door"] }],
  ["a clue", { kind: "clue", clue: clue("Mud") }, { clues: ["Mud"] }],
  ["two ticks", tick("the TIDE", 2), { tide: 3 }],
  ["a tick back", tick("The tide", -1), { tide: 0 }],
  ["a stopped clock", { kind: "stop", clock: "The tide" }, { isRising: false }],
  ["ground gained", { kind: "ground", gained: true }, { markers: [4, 0] }],
  ["ground lost", { kind: "ground", gained: false }, { markers: [3, 1] }],
  ["a flag", { kind: "flag", text: "Alarm" }, { alarm: true }],
  ["a debt", { kind: "debt", text: "A favor" }, { open: ["Find the key", "Kit A favor"] }],
  ["an objective", { kind: "objective", text: "Escape" }, { open: ["Find the key", "Escape"] }],
  ["an objective done", { kind: "done", text: "find the key" }, { open: [] }],
];

beforeEach(table);

describe.each([
  ["prize", win, -1],
  ["price", pay, 1],
])("a %s", (_part, give, otherOutcome) => {
  test.each(KINDS)("of %s changes that alone, and Undo takes it back", (_name, stake, changes) => {
    const before = state();
    const card = give(game, [stake]);
    expect(state()).toEqual({ ...before, ...changes });
    game.play(GM, on(card, "undo"));
    expect(state()).toEqual(before);
  });

  test.each(KINDS)("of %s goes with a reroll that changes the outcome", (_name, stake) => {
    const before = state();
    reroll(game, give(game, [stake]), otherOutcome);
    expect([state(), game.chips("Kit")]).toEqual([before, 4]);
  });

  test.each(KINDS)("of %s stays, once, through a reroll that does not", (_name, stake, changes) => {
    const before = state();
    reroll(game, give(game, [stake]), -2 * otherOutcome);
    expect(state()).toEqual({ ...before, ...changes });
  });

  test("follows the difficulty as the GM changes it, and changes it back", () => {
    const before = state();
    const card = give(game, [harm(1), tick("The tide")]);
    game.play(GM, on(card, "setDifficulty", { difficulty: -2 * otherOutcome }));
    expect(state()).toEqual(before);
    game.play(GM, on(card, "setDifficulty", { difficulty: 0 }));
    expect(state()).toEqual({ ...before, grit: [2, 3], tide: 2 });
  });
});

describe("a prize", () => {
  const prize = [{ kind: "chip" }];

  test("waits for the GM's click, under the request's title, and is given once", () => {
    const card = rollFor(game, { reason: "Pick the lock", prize }, 1);
    expect([card.stakes.title, waitingOn(card), game.chips("Kit")]).toEqual(["Pick the lock", ["prize"], 5]);
    const click = on(card, "givePrize");
    expect([KIT, GM, GM].map((user) => game.refusal(user, click))).toEqual(["gmOnly", "accepted", "noPrizeDue"]);
    expect([waitingOn(card), game.chips("Kit")]).toEqual([[], 6]);
  });

  test("is not due on a failure, without a difficulty, or where there is none", () => {
    const cards = [rollFor(game, { prize }, -1), rollFor(game, { prize, difficulty: null }, 4), rollFor(game, {}, 1)];
    expect(cards.map((card) => game.refusal(GM, on(card, "givePrize")))).toEqual(Array(3).fill("noPrizeDue"));
    expect(waitingOn(cards[1])).toEqual(["difficulty"]);
  });

  test("is refused for dice that have changed since the GM saw them", () => {
    const card = rollFor(game, { prize }, 1);
    reroll(game, card, 2);
    expect(game.refusal(GM, on(card, "givePrize"))).toBe("cardChanged");
  });

  test("that a reroll took back returns, once, if the success is then bought", () => {
    const failed = reroll(game, win(game, prize), -1);
    const offer = game.play(GM, on(failed, "offerCost", { text: "Noise" }));
    const bought = game.play(KIT, on(offer, "answerCost", { take: true }));
    expect([game.chips("Kit"), game.refusal(GM, on(bought, "givePrize"))]).toEqual([5, "noPrizeDue"]);
  });

  test("gives the clue of a hidden roll to the roller alone", () => {
    game.connected = [KIT, { ...DEZ, sees: () => false }];
    win(game, [{ kind: "clue", clue: clue("Mud") }]);
    expect([cluesOf(game, KIT), cluesOf(game, DEZ)]).toEqual([["Mud"], []]);
  });

  test("that two heroes win shows its clue once, until both rolls are undone", () => {
    const cards = ["Kit", "Dez"].map((actor) => win(game, [{ kind: "clue", clue: clue("Mud") }], actor));
    const afterUndoing = (card) => game.play(GM, on(card, "undo")) && cluesOf(game, KIT);
    expect([cluesOf(game, KIT), ...cards.map(afterUndoing)]).toEqual([["Mud"], ["Mud"], []]);
  });

  test("that any one hero may roll for is closed to the others, until that roll is undone", () => {
    const request = game.play(GM, { type: "requestRoll", heroes: ["Kit", "Dez"], skill: "lore", anyOne: true, prize });
    const first = game.play(KIT, on(request, "answerRequest", { actor: "Kit" }), 1);
    const second = on(request, "answerRequest", { actor: "Dez" });
    expect([game.refusal(DEZ, second), waitingOn(request)]).toEqual(["answeredByAnother", []]);
    game.play(GM, on(first, "undo"));
    expect(game.refusal(DEZ, second)).toBe("needsDice");
  });
});

describe("a price", () => {
  const stakes = { prize: [{ kind: "chip" }], price: [harm(1)] };
  const name = (card, fields = {}) => on(card, "offerCost", { text: "1 Grit", price: stakes.price, ...fields });
  const gritAndChips = () => [game.grit("Kit"), game.chips("Kit")];

  test.each([
    ["1 Grit", [2, 3]],
    ["You fall hard and lose 2 Grit", [1, 3]],
    ["one Resolve and the lamp breaks", [3, 2]],
    ["The lamp breaks", [3, 3]],
  ])("typed as %j comes off once it is accepted", (text, pools) => {
    const names = { clues: new Names(), clocks: new Names(), hasChase: false, title: "" };
    const card = game.play(KIT, rolls("Kit", "lore", { difficulty: 2 }), 0);
    const offer = game.play(GM, name(card, { text, price: readStakes(text, names, true).stakes }));
    expect([game.grit("Kit"), game.resolve("Kit")]).toEqual([3, 3]);
    game.play(KIT, on(offer, "answerCost", { take: true }));
    expect([game.grit("Kit"), game.resolve("Kit")]).toEqual(pools);
  });

  test.each([
    [true, [2, 6]],
    [false, [3, 5]],
  ])("that is offered buys the prize if it is taken (%s), and is answered once", (take, after) => {
    const offer = game.play(GM, name(rollFor(game, stakes, -1)));
    const answer = on(offer, "answerCost", { take });
    expect([DEZ, KIT, KIT].map((user) => game.refusal(user, answer))).toEqual(["notYours", "accepted", "costSettled"]);
    expect(gritAndChips()).toEqual(after);
  });

  test("that is exacted leaves the failure one, and cannot be exacted again", () => {
    const card = game.play(GM, name(rollFor(game, stakes, -1), { exact: true }));
    const again = [name(card, { exact: true }), on(card, "waiveCost"), on(card, "givePrize")];
    expect(again.map((command) => game.refusal(GM, command))).toEqual(["costSettled", "costSettled", "noPrizeDue"]);
    expect(gritAndChips()).toEqual([2, 5]);
  });

  test("on a tie comes with the prize, and a reroll to a success keeps only the prize", () => {
    const card = game.play(GM, name(rollFor(game, stakes, 0)));
    expect(gritAndChips()).toEqual([2, 6]);
    reroll(game, card, 1);
    expect(gritAndChips()).toEqual([3, 5]);
  });

  test("goes when a forgotten Setup turns the failure into a success", () => {
    const setup = game.giveSetup("Kit", "Rope");
    game.play(KIT, on(pay(game, stakes.price), "addSetup", { actor: "Kit", setup }));
    expect(game.grit("Kit")).toBe(3);
  });

  test("waits through the hero's later rolls, until it is exacted or waived", () => {
    const card = rollFor(game, stakes, -1);
    game.play(KIT, rolls("Kit", "lore"), 0);
    expect(waitingOn(card)).toEqual(["nameCost"]);
    game.play(GM, on(card, "waiveCost"));
    expect([waitingOn(card), game.grit("Kit")]).toEqual([[], 3]);
  });

  test("is not due on a success", () => expect(game.refusal(GM, name(rollFor(game, stakes, 1)))).toBe("noCostDue"));

  test("ticks a stress box under that house rule, and a reroll clears it", () => {
    playing(game, { stress: {} });
    const before = game.grit("Kit");
    const card = pay(game, stakes.price);
    expect(game.grit("Kit")).toBe(before - 1);
    reroll(game, card, 1);
    expect(game.grit("Kit")).toBe(before);
  });

  test("costs mooks heads whatever its pool, and gives them no chips", () => {
    const card = pay(game, [harm(1, "resolve"), { kind: "chip" }], "Toughs");
    game.attack("Kit", "fisticuffs", "Toughs", 3, 0);
    expect([game.grit("Toughs"), game.chips("Toughs")]).toEqual([2, 0]);
    game.play(GM, on(card, "undo"));
    expect(game.grit("Toughs")).toBe(3);
  });
});

describe("stakes on a clock", () => {
  test("stop at each end of it, and pass over a clock that is gone", () => {
    pay(game, [tick("The tide", 2), tick("The tide", 5), tick("The fuse")]);
    expect(state().tide).toBe(4);
    win(game, [tick("The tide", -9)]);
    expect(state().tide).toBe(0);
  });

  test.each([
    [
      "a tick that returns",
      () => game.play(GM, on(pay(game, [tick("The tide")]), "setDifficulty", { difficulty: -4 })),
      "setDifficulty",
    ],
    ["a tick back that is undone", () => win(game, [tick("The tide", -1)]), "undo"],
  ])("%s does not overfill a clock that has filled since", (_name, prepare, type) => {
    const card = prepare();
    pay(game, [tick("The tide", 4)], "Dez");
    game.play(GM, on(card, type, { difficulty: 0 }));
    expect(state().tide).toBe(4);
  });

  test("a clock that two rolls stopped runs again once both are undone, in either order", () => {
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const cards = ["Kit", "Dez"].map((actor) => win(game, [{ kind: "stop", clock: "The tide" }], actor));
      for (const index of order) game.play(GM, on(cards[index], "undo"));
      expect(state().isRising).toBe(true);
    }
  });
});

test.each([
  [[harm("1")], "notAWholeNumber"],
  [[harm(1, "chips")], "unknownChoice"],
  [[{ kind: "curse", text: "Boils" }], "unknownChoice"],
  [[{ kind: "debt", text: " " }], "noText"],
  [[tick("")], "noText"],
  [[{ kind: "setup", text: "x".repeat(121) }], "textTooLong"],
  [[{ kind: "clue", clue: clue("Mud", { form: "scroll" }) }], "unknownChoice"],
  [Array(25).fill({ kind: "chip" }), "tooManyStakes"],
])("bad stakes %# are refused wherever they are given", (stakes, reason) => {
  const commands = [
    { type: "requestRoll", heroes: ["Kit"], prize: stakes },
    { type: "requestRoll", heroes: ["Kit"], price: stakes },
    { type: "setFlag", name: "Alarm", then: stakes },
    on(rollFor(game, {}, -1), "offerCost", { text: "Ouch", price: stakes }),
  ];
  expect(commands.map((command) => game.refusal(GM, command))).toEqual(Array(4).fill(reason));
});

test("whatever is clicked on a roll, each stake counts at most once, and Undo leaves nothing", () => {
  const prize = [{ kind: "chip" }, { kind: "setup", text: "Door" }, { kind: "ground", gained: true }];
  const price = [harm(1), tick("The tide"), { kind: "debt", text: "A favor" }];
  const total = fc.integer({ min: -2, max: 2 });
  const click = fc.oneof(
    fc.constantFrom({ type: "givePrize" }, { type: "waiveCost" }, { type: "reroll", actor: "Kit" }),
    fc.boolean().map((exact) => ({ type: "offerCost", text: "The price", price, exact })),
    fc.boolean().map((take) => ({ type: "answerCost", take })),
    total.map((difficulty) => ({ type: "setDifficulty", difficulty })),
  );
  const seen = new Set();
  fc.assert(
    fc.property(total, total, fc.array(click, { minLength: 4, maxLength: 12 }), (first, second, clicks) => {
      table();
      game.connected = [];
      const before = state();
      const { id } = rollFor(game, { prize, price }, first);
      for (const command of clicks) {
        game.attempt(GM, { ...command, card: id }, second);
        const { earned, setups, markers, grit, tide, open } = state();
        const won = Math.min(earned, 1);
        const paid = Math.min(3 - grit[0], 1);
        expect([earned, setups.length, markers[0] - 3]).toEqual([won, won, won]);
        expect([3 - grit[0], tide - 1, open.length - 1]).toEqual([paid, paid, paid]);
        seen.add(`${won} ${paid}`);
      }
      game.play(GM, { type: "undo", card: id });
      expect([state(), game.chips("Kit"), game.character("Kit").history.events]).toEqual([before, 5, []]);
    }),
    { seed: 1931, numRuns: 25 },
  );
  expect(seen.size).toBe(4);
});
