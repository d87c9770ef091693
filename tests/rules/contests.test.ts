import { beforeEach, expect, test } from "vitest";
import { outcomeOn } from "../../src/rules/rolls/roll-card";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const race = (fields = {}) => rolls("Kit", "pilot", { action: "contest", targets: ["Voss"], ...fields });
let game;

beforeEach(() => {
  game = new Game(hero("Kit", { pilot: 4 }), hero("Dez", { pilot: 2 }), antagonist("Voss", { pilot: 3, shoot: 1 }));
});

test.each([
  [-2, "failure"],
  [-1, "tie"],
  [0, "success"],
  [2, "style"],
])("+4 with dice of %i against +3 is %s, and hurts nobody", (total, outcome) => {
  const card = game.play(KIT, race(), total, 0);
  expect([outcomeOn(card), game.grit("Voss"), game.resolve("Voss"), game.grit("Kit"), game.resolve("Kit")]).toEqual([
    outcome,
    5,
    5,
    3,
    3,
  ]);
});

test("the other side may roll a different skill", () => {
  expect(game.play(KIT, race({ against: "shoot" }), 0, 0).answers[0].roll).toMatchObject({ skill: "shoot", rating: 1 });
});

test("a hero answers for themselves without using a turn, and either side may reroll", () => {
  game.startFight();
  const card = game.play(KIT, race({ targets: ["Dez"] }), 0);
  expect(outcomeOn(card)).toBeNull();
  expect(outcomeOn(game.play(DEZ, on(card, "defend", { actor: "Dez", skill: "pilot" }), 0))).toBe("success");
  const turned = game.play(DEZ, on(card, "reroll", { actor: "Dez" }), 3);
  expect([outcomeOn(turned), game.waiting()]).toEqual(["failure", ["Dez", "Voss"]]);
  expect(game.refusal(KIT, on(card, "reroll", { actor: "Kit" }))).toBe("cardChanged");
  expect(outcomeOn(game.play(KIT, on(turned, "reroll", { actor: "Kit" }), 1))).toBe("tie");
});

test("it has one opponent, and no difficulty", () => {
  expect([[], ["Dez", "Voss"]].map((targets) => game.refusal(GM, race({ targets })))).toEqual([
    "noTarget",
    "oneOpponent",
  ]);
  expect(game.refusal(GM, on(game.play(KIT, race(), 0, 0), "setDifficulty", { difficulty: 2 }))).toBe("opposedRoll");
});

test("once success has been bought at a cost, the other side is sold no reroll", () => {
  const open = game.play(KIT, race({ targets: ["Dez"] }), -4);
  const lost = game.play(DEZ, on(open, "defend", { actor: "Dez", skill: "pilot" }), 0);
  const offered = game.play(GM, on(lost, "offerCost", { text: "The wing tears." }));
  const bought = game.play(KIT, on(offered, "answerCost", { take: true }));
  expect(game.refusal(DEZ, on(bought, "reroll", { actor: "Dez" }))).toBe("costSettled");
});
