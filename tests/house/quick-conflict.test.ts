import { expect, test } from "vitest";
import { oddsOf } from "../../src/analysis/forecast/attacks";
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { costFor, outcomeFor } from "../../src/house-rules/quick-conflict/rule";
import { antagonist, full, Game, GM, hero, horror, mooks, on, playerOf } from "../rules/game";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");
const table = (rules = {}) => {
  const cast = [
    hero("Kit", { physique: 4 }),
    antagonist("Voss", {}, { grit: full(9) }),
    mooks("Thugs", 6, { skills: {} }),
    horror("Thing", {}, { immune: true }),
  ];
  return playing(new Game(...cast), { quickConflict: {}, ...rules });
};
const act = (name, card, details = {}) =>
  houseCommand("quickConflict", name, { card: card.id, revision: card.revision, actor: "Kit", ...details });
const offer = (card, text = "The map") => act("offerCost", card, { text });
const answer = (card, take, text = "The map") => act("answerCost", card, { take, text });

test.each([
  [1, "failure", 0],
  [0, "tie", 5],
  [-2, "success", 5],
  [-3, "style", 5],
])("an attack by %i is the defender's %s", (margin, outcome, grit) => {
  const game = table();
  expect([outcomeFor(game.hit("Thugs", "Kit", margin).answers[0]), game.grit("Kit")]).toEqual([outcome, grit]);
});

test("a failure empties any pool and drops a whole group, but does nothing to the immune", () => {
  const game = table();
  game.attack("Kit", "charm", "Voss", 1, 0);
  expect([game.grit("Voss"), game.resolve("Voss")]).toEqual([9, 0]);
  const card = game.attack("Kit", "shoot", ["Voss", "Thugs", "Thing"], 1, 0, 0, 0);
  expect(["Voss", "Thugs", "Thing"].map(game.grit)).toEqual([0, 0, 8]);
  expect(game.refusal(GM, act("offerCost", card, { actor: "Thing", text: "?" }))).toBe("noCostDue");
});

test("the GM offers a serious cost, and taking it keeps the defender in and settles their dice", () => {
  const game = table();
  const card = game.hit("Voss", "Kit", 2);
  expect([
    game.refusal(KIT, offer(card)),
    game.refusal(KIT, answer(card, true)),
    game.refusal(GM, offer(card, " ")),
  ]).toEqual(["gmOnly", "noCostDue", "noText"]);
  game.play(GM, offer(card));
  expect([game.grit("Kit"), game.refusal(playerOf("Dez"), answer(card, true))]).toEqual([0, "notYours"]);
  game.play(KIT, answer(card, true));
  expect(game.grit("Kit")).toBe(5);
  const late = [
    game.refusal(KIT, answer(card, false)),
    game.refusal(GM, offer(card)),
    game.refusal(KIT, on(card, "reroll", { actor: "Kit" })),
  ];
  expect(late).toEqual(["costSettled", "costSettled", "costSettled"]);
});

test("an absent hero cannot pitch in on a defense once its cost is taken", () => {
  const game = playing(new Game(hero("Kit"), hero("Opal"), antagonist("Voss", {})), { quickConflict: {}, absent: {} });
  game.play(GM, houseCommand("absent", "leave", { actor: "Opal", reason: "Ill" }));
  const card = game.play(KIT, answer(game.play(GM, offer(game.hit("Voss", "Kit", 2))), true));
  const pitchIn = houseCommand("absent", "pitchIn", { card: card.id, actor: "Kit", helper: "Opal", payer: "Kit" });
  expect(game.refusal(KIT, pitchIn)).toBe("costSettled");
});

test("a cost that is left leaves them out, and an answer to an earlier offer is refused", () => {
  const game = table();
  const card = game.play(GM, offer(game.hit("Voss", "Kit", 2)));
  game.play(KIT, answer(card, false));
  game.play(GM, offer(card, "Your hat"));
  expect([game.grit("Kit"), game.refusal(KIT, answer(card, true))]).toEqual([0, "cardChanged"]);
  playing(game, {}).play(KIT, answer(card, true, "Your hat"));
  expect(game.grit("Kit")).toBe(5);
});

test("a tie's minor cost simply applies, and does not buy the failure that a reroll brings", () => {
  const game = table();
  const card = game.play(GM, offer(game.hit("Voss", "Kit", 0)));
  expect(costFor(card.answers[0]).choice).toBe("taken");
  const worse = game.play(KIT, on(card, "reroll", { actor: "Kit" }), -1);
  expect([costFor(worse.answers[0]), game.grit("Kit")]).toEqual([undefined, 0]);
  game.play(GM, on(card, "undo"));
  expect([game.grit("Kit"), game.chips("Kit")]).toEqual([5, 5]);
});

test("style earns one chip from the GM, which an undo takes back", () => {
  const game = table();
  const card = game.hit("Voss", "Kit", -3);
  expect(game.refusal(KIT, act("giveGift", card))).toBe("onlyGMGivesChips");
  game.play(GM, act("giveGift", card));
  expect([game.chips("Kit"), game.refusal(GM, act("giveGift", card))]).toEqual([6, "noGiftDue"]);
  game.play(GM, on(card, "undo"));
  expect(game.chips("Kit")).toBe(5);
});

test("scale's harm cannot stop it", () => {
  const game = table({ scale: { gives: "harm" } });
  game.edit("Voss", { house: { scale: 5 } });
  game.attack("Kit", "shoot", "Voss", 1, 0);
  expect(game.grit("Voss")).toBe(0);
});

test("the forecast follows it: between equals, 2,727 exchanges in 6,561 end it", () => {
  const game = table();
  const odds = oddsOf(
    attackWith(game.character("Kit"), "shoot", game.character("Voss"), game.options),
    game.character("Voss"),
  );
  expect(odds.damage[9]).toBeCloseTo(2727 / 6561);
  expect(odds.attacksToEmpty).toBeCloseTo(6561 / 2727);
});
