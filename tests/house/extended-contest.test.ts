import { expect, test } from "vitest";
import { contestOn, nextExchange, scoreOf, winnerOf } from "../../src/house-rules/extended-contest/rule";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { GM, knack, on, rolls } from "../rules/game";
import { houseCommand, playing } from "./house";
import { dez, kit, tableWith } from "./story-table";

const contest = (act, details) => houseCommand("extendedContest", act, details);
const begin = (details = {}) => contest("begin", { one: "Kit", other: "Baron", skill: "pilot", ...details });
const score = (card) => [0, 1].map((side) => scoreOf(contestOn(card), side));

/** Kit has +4 and the Baron +2. */
function race(details = {}, others = {}) {
  const game = tableWith({ extendedContest: {}, ...others });
  const { id } = game.play(GM, begin(details));
  const roll = (more = {}) =>
    contest("roll", { card: id, actor: "Kit", exchange: nextExchange(contestOn(game.card(id))), ...more });
  const reroll = (exchange) => contest("reroll", { card: id, actor: "Kit", exchange });
  return { game, roll, reroll, by: (margin) => game.play(kit, roll(), margin, 2) };
}

test("a tie scores nothing, a win 1, a win by 3 or more 2, and the first to 3 takes it", () => {
  const { game, roll, by } = race();
  const cards = [0, 2, -3, 1, -1].map(by);
  expect(cards.map(score)).toEqual([
    [0, 0],
    [1, 0],
    [1, 2],
    [2, 2],
    [2, 3],
  ]);
  expect(cards.map((card) => winnerOf(contestOn(card)))).toEqual([undefined, undefined, undefined, undefined, 1]);
  expect([game.refusal(kit, roll()), game.cards.size]).toEqual(["contestOver", 1]);
});

test("a hero's roll takes a chip, a Setup and a Knack, and an undo returns what the whole contest used", () => {
  const { game, roll, reroll } = race();
  game.edit("Kit", { knacks: [knack("Ace", "bonus", { skill: "pilot" })] });
  const setup = game.giveSetup("Kit", "Tailwind");
  const card = game.play(kit, roll({ plusOne: true, setup, knack: "Ace" }), -4, 4);
  expect(contestOn(card).exchanges[0].map(totalOf)).toEqual([5, 6]);
  expect(game.refusal(kit, roll({ setup }))).toBe("setupGone");
  game.play(kit, roll({ plusOne: true }), 0, 0);
  game.play(kit, reroll(1), 0);
  expect([game.chips("Kit"), game.setups("Kit")]).toEqual([2, []]);
  game.play(GM, on(card, "undo"));
  expect([game.chips("Kit"), game.setups("Kit")]).toEqual([5, ["Tailwind"]]);
});

test("a reroll of the deciding exchange reopens the contest; it stands, and lapses with the next exchange", () => {
  const { game, reroll, by } = race();
  expect(game.refusal(kit, reroll(0))).toBe("notRolledYet");
  by(-3);
  expect(winnerOf(contestOn(by(-1)))).toBe(1);
  expect(game.refusal(kit, reroll(0))).toBe("exchangeOver");
  const card = game.play(kit, reroll(1), 1);
  expect([score(card), winnerOf(contestOn(card)), game.chips("Kit")]).toEqual([[1, 2], undefined, 4]);
  expect(game.refusal(kit, reroll(1))).toBe("alreadyRerolled");
});

test("the reroll is the player's, needs a chip, and lapses with the hero's next action", () => {
  const { game, reroll, by } = race();
  by(-1);
  game.connected = [kit];
  expect([GM, dez].map((sender) => game.refusal(sender, reroll(0)))).toEqual(["playersChoice", "notYours"]);
  game.edit("Kit", { chips: 0 });
  expect(game.refusal(kit, reroll(0))).toBe("noChips");
  game.play(kit, rolls("Kit", "shoot"), 0);
  expect(game.refusal(kit, reroll(0))).toBe("rerollLapsed");
});

test("two heroes each roll for themselves, in either order, and a repeated press does nothing", () => {
  const { game, roll } = race({ other: "Dez", against: "contacts" });
  const kits = roll();
  const dezs = roll({ actor: "Dez" });
  expect(score(game.play(dez, dezs, 0))).toEqual([0, 0]);
  expect(game.refusal(dez, dezs)).toBe("alreadyRolled");
  expect(score(game.play(kit, kits, 0))).toEqual([1, 0]);
  expect(game.refusal(kit, kits)).toBe("cardChanged");
});

test("the GM may roll the opposition first, and a side may change its skill", () => {
  const { game, roll } = race();
  game.play(GM, roll({ actor: "Baron", skill: "shoot" }), 0);
  expect(contestOn(game.play(kit, roll(), 0)).exchanges[0].map(totalOf)).toEqual([4, 3]);
  expect(contestOn(game.play(kit, roll({ skill: "athletics" }), 0, 0)).exchanges[1].map(totalOf)).toEqual([2, 3]);
});

test("it is played to its end with the dice that it began under", () => {
  const { game, roll } = race({}, { dicePool: {} });
  const setup = game.giveSetup("Kit", "Tailwind");
  playing(game, {});
  expect(game.attempt(kit, roll({ setup }))).toEqual({ kind: "needsDice", formulas: ["6d10cs>=6 + 1"] });
  expect(score(game.play(kit, roll({ setup }), [6, 7, 8, 1, 1, 1], [9, 1, 1, 1]))).toEqual([2, 0]);
});

test("bad senders and bad details are refused", () => {
  const { game, roll } = race({}, { advantage: {} });
  expect(game.refusal(kit, begin())).toBe("gmOnly");
  const bad = [{ other: "Kit" }, { other: "Fire" }, { one: null }, { against: "juggling" }];
  expect(bad.map((details) => game.refusal(GM, begin(details)))).toEqual([
    "twoSides",
    "pressureInContest",
    "characterGone",
    "unknownSkill",
  ]);
  expect(game.refusal(dez, roll())).toBe("notYours");
  expect(game.refusal(dez, roll({ actor: "Dez" }))).toBe("notOnCard");
  expect(game.attempt(kit, roll({ choices: null, modifier: 50 }))).toEqual({
    kind: "needsDice",
    formulas: ["4dF + 4"],
  });
  game.characters.delete("Baron");
  expect(game.refusal(kit, roll())).toBe("opponentGone");
});
