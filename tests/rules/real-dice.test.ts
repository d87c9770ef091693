import { beforeEach, expect, test } from "vitest";
import { antagonist, Game, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const shoot = (faces) => rolls("Kit", "shoot", { action: "attack", targets: ["Voss"], faces });
/** The faces go to Foundry as a constant, so its roll has no dice. */
const BY_HAND = [];
let game;

beforeEach(() => {
  game = new Game(hero("Kit", { shoot: 1 }), antagonist("Voss", {}));
  game.allowsRealDice = true;
});

test("the faces are the roller's; the enemy's dice are still rolled", () => {
  const card = game.play(KIT, shoot([1, 1, 0, -1]), BY_HAND, -1);
  expect(card.roll).toMatchObject({ dice: [1, 1, 0, -1], realDice: true });
  expect([card.answers[0].roll.dice, Boolean(card.answers[0].roll.realDice), game.grit("Voss")]).toEqual([
    [-1, 0, 0, 0],
    false,
    2,
  ]);
});

test("a defense and its reroll take faces too", () => {
  const attack = game.attack("Voss", "shoot", "Kit", 2);
  const { value } = game.character("Kit").grit;
  const hit = game.play(KIT, on(attack, "defend", { actor: "Kit", skill: "athletics", faces: [0, 0, 0, 0] }), BY_HAND);
  expect(game.grit("Kit")).toBe(value - 2);
  const saved = game.play(KIT, on(hit, "reroll", { actor: "Kit", faces: [1, 1, 1, 0] }), BY_HAND);
  expect([saved.answers[0].roll.realReroll, game.grit("Kit"), game.chips("Kit")]).toEqual([true, value, 4]);
});

test.each([[[1, 1, 1]], [[1, 1, 1, 1, 1]], [[2, 0, 0, 0]], [["1", 0, 0, 0]], ["++--"], [null]])(
  "%j is refused",
  (faces) => {
    expect(game.refusal(KIT, shoot(faces))).toBe("notFourFaces");
  },
);

test("faces are refused unless the world allows them", () => {
  game.allowsRealDice = false;
  expect(game.refusal(KIT, shoot([1, 1, 1, 1]))).toBe("realDiceOff");
});
