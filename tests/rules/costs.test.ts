import { beforeEach, describe, expect, test } from "vitest";
import { costOn, succeeded } from "../../src/rules/rolls/roll-card";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const offer = (card, text = "It takes all night") => on(card, "offerCost", { text });
const take = (card, choice = true) => on(card, "answerCost", { take: choice });
const reroll = (card) => on(card, "reroll", { actor: "Kit" });
let game;

/** Kit rolls, and beats the difficulty by `margin`. */
function rolled(margin) {
  return game.play(KIT, rolls("Kit", "pilot", { difficulty: 4 }), margin);
}

beforeEach(() => {
  game = new Game(hero("Kit", { pilot: 4 }), antagonist("Voss", {}));
});

describe("a failure", () => {
  test.each([true, false])("is an offer that the player answers once: taken is %s", (choice) => {
    const failed = rolled(-1);
    expect(game.refusal(KIT, take(failed))).toBe("noCostDue");
    const offered = game.play(GM, offer(failed));
    expect(succeeded(offered)).toBe(false);
    expect(succeeded(game.play(KIT, take(offered, choice)))).toBe(choice);
    expect(game.refusal(KIT, take(offered, !choice))).toBe("costSettled");
  });

  test("a player who takes a cost that has just been changed is told so", () => {
    const first = game.play(GM, offer(rolled(-1)));
    game.play(GM, offer(first, "The plane is lost"));
    expect(game.refusal(KIT, take(first))).toBe("cardChanged");
  });

  test("taking the cost ends the offer of a reroll, and fixes the price", () => {
    const card = game.play(KIT, take(game.play(GM, offer(rolled(-1)))));
    expect([game.refusal(KIT, reroll(card)), game.refusal(GM, offer(card))]).toEqual(["costSettled", "costSettled"]);
  });

  test("leaving it keeps the reroll, and the GM may offer another", () => {
    const card = game.play(KIT, take(game.play(GM, offer(rolled(-1))), false));
    expect([game.refusal(KIT, reroll(card)), game.refusal(GM, offer(card))]).toEqual(["needsDice", "accepted"]);
  });

  test("an offer goes when a reroll succeeds", () => {
    const card = game.play(KIT, reroll(game.play(GM, offer(rolled(-1)))), 1);
    expect([costOn(card), succeeded(card), game.refusal(KIT, take(card))]).toEqual([null, true, "noCostDue"]);
  });
});

describe("a tie", () => {
  test("succeeds, at a minor cost that cannot be declined", () => {
    const tied = rolled(0);
    const card = game.play(GM, offer(tied, "A scratch"));
    expect([succeeded(tied), costOn(card).text, game.refusal(KIT, take(card, false))]).toEqual([
      true,
      "A scratch",
      "costSettled",
    ]);
  });

  test("can still be rerolled, and its minor cost does not buy a failure", () => {
    const card = game.play(KIT, reroll(game.play(GM, offer(rolled(0)))), -1);
    expect([costOn(card), succeeded(card)]).toEqual([null, false]);
  });
});

test("no cost is due on a success, or on an attack that misses or ties", () => {
  const cards = [
    rolled(1),
    rolled(3),
    game.attack("Kit", "shoot", "Voss", -2, 0),
    game.attack("Kit", "shoot", "Voss", 0, 0),
  ];
  expect(cards.map((card) => game.refusal(GM, offer(card)))).toEqual(Array(4).fill("noCostDue"));
});

describe("style", () => {
  test("lets the GM give one chip, from a margin of 3", () => {
    expect(game.refusal(GM, on(rolled(2), "giveGift"))).toBe("noGiftDue");
    const card = rolled(3);
    expect(game.chips("Kit")).toBe(5);
    game.play(GM, on(card, "giveGift"));
    expect([game.refusal(GM, on(card, "giveGift")), game.chips("Kit")]).toEqual(["noGiftDue", 6]);
  });

  test.each([
    ["undo", {}],
    ["setDifficulty", { difficulty: 6 }],
  ])("%s takes the chip back with the style", (type, fields) => {
    game.play(GM, on(game.play(GM, on(rolled(3), "giveGift")), type, fields));
    expect(game.chips("Kit")).toBe(5);
  });

  test("earns the opposition nothing", () => {
    expect(game.refusal(GM, on(game.play(GM, rolls("Voss", "lore", { difficulty: 0 }), 4), "giveGift"))).toBe(
      "onlyHeroesHaveChips",
    );
  });
});
