import { beforeEach, expect, test } from "vitest";
import { Game, GM, hero, on, rolls } from "./game";

const add = (fields = {}) => ({ type: "addClock", name: "The fuse", size: 2, ...fields });
const filled = () => game.clocks().map(({ ticks }) => ticks.length);
let game;
let clock;

beforeEach(() => {
  game = new Game(hero("Kit"));
  game.play(GM, add());
  clock = game.clocks()[0].id;
});

test("a clock fills and empties a segment at a time, and stops at each end", () => {
  game.play(GM, add({ name: "The tide" }));
  const press = (type) => [game.refusal(GM, { type, clock }), ...filled()];
  expect(["tickClock", "tickClock", "tickClock", "untickClock", "untickClock", "untickClock"].map(press)).toEqual([
    ["accepted", 1, 0],
    ["accepted", 2, 0],
    ["clockFull", 2, 0],
    ["accepted", 1, 0],
    ["accepted", 0, 0],
    ["clockEmpty", 0, 0],
  ]);
});

test("a card ticks it once, and undoing the card takes back that tick alone", () => {
  const card = game.play(GM, rolls("Kit", "lore"), 0);
  game.play(GM, on(card, "tickClock", { clock }));
  expect(game.refusal(GM, on(card, "tickClock", { clock }))).toBe("alreadyDone");
  game.play(GM, { type: "tickClock", clock });
  game.play(GM, on(card, "undo"));
  expect(filled()).toEqual([1]);
});

test("it outlasts the act, until the GM removes it", () => {
  game.play(GM, { type: "tickClock", clock });
  game.play(GM, { type: "endAct" });
  expect(filled()).toEqual([1]);
  game.play(GM, { type: "removeClock", clock });
  expect(["tickClock", "untickClock", "removeClock"].map((type) => game.refusal(GM, { type, clock }))).toEqual(
    Array(3).fill("clockGone"),
  );
});

test.each([
  [{ size: 1 }, "clockSize"],
  [{ size: 13 }, "clockSize"],
  [{ size: "4" }, "notAWholeNumber"],
  [{ name: " " }, "noText"],
])("%j is refused", (fields, reason) => expect(game.refusal(GM, add(fields))).toBe(reason));
