// What a player can still do about a roll that they have made.
import { beforeEach, describe, expect, test } from "vitest";
import { isPoorReroll } from "../../src/rules/rolls/reroll-worth";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
let game;

beforeEach(() => {
  game = new Game(hero("Kit", { shoot: 2 }), antagonist("Voss", {}));
});

describe("a forgotten Setup", () => {
  const add = (card, setup) => on(card, "addSetup", { actor: "Kit", setup });

  test("raises an attack's damage and is spent; an undo restores both", () => {
    const setup = game.giveSetup("Kit", "Cover");
    const card = game.attack("Kit", "shoot", "Voss", -1, 0);
    expect(game.grit("Voss")).toBe(4);
    const raised = game.play(GM, add(card, setup));
    expect([game.grit("Voss"), game.setups("Kit")]).toEqual([2, []]);
    game.play(GM, on(raised, "undo"));
    expect([game.grit("Voss"), game.setups("Kit")]).toEqual([5, ["Cover"]]);
  });

  test("lowers the damage on a defense, and stays on its reroll", () => {
    const setup = game.giveSetup("Kit", "Cover");
    const { value } = game.character("Kit").grit;
    const card = game.play(KIT, add(game.hit("Voss", "Kit", 3), setup));
    expect(game.grit("Kit")).toBe(value - 1);
    game.play(KIT, on(card, "reroll", { actor: "Kit" }), 1);
    expect([game.grit("Kit"), game.setups("Kit")]).toEqual([value, []]);
  });

  test("is refused as a second one, if it came after the roll, or after another roll", () => {
    const [first, second] = ["Cover", "Smoke"].map((name) => game.giveSetup("Kit", name));
    const roll = () => game.play(KIT, rolls("Kit", "shoot", { difficulty: 2 }), 0);
    const earlier = roll();
    const card = roll();
    const late = game.giveSetup("Kit", "Luck");
    expect([add(earlier, first), add(card, late)].map((each) => game.refusal(KIT, each))).toEqual([
      "rerollLapsed",
      "setupTooLate",
    ]);
    expect(game.refusal(KIT, add(game.play(KIT, add(card, first)), second))).toBe("oneSetup");
    expect(game.setups("Kit")).toEqual(["Smoke", "Luck"]);
  });
});

test.each([
  ["a failure on bad dice", 2, -2, false],
  ["a failure on good dice", 6, 3, true],
  ["a success", 1, 1, true],
  ["a tie on bad dice", 1, -1, false],
  ["a failure that no dice could mend", 8, -4, true],
])("whether a reroll is poor: %s", (_case, difficulty, dice, isPoor) => {
  const card = game.play(KIT, rolls("Kit", "shoot", { difficulty }), dice);
  expect(isPoorReroll(card, card.who)).toBe(isPoor);
});
