import { expect, test } from "vitest";
import { GM, on, rolls } from "../rules/game";
import { houseCommand, playing } from "./house";
import { dez, kit, tableWith } from "./story-table";

const offer = (details = {}) =>
  houseCommand("compels", "offer", { actor: "Kit", text: "The engine coughs", ...details });
const answer = (card, act, details = {}) => houseCommand("compels", act, { card: card.id, ...details });

function compelled() {
  const game = tableWith({ compels: {} });
  return { game, card: game.play(GM, offer()) };
}

test("accepting gains a chip, once, and an undo takes it back", () => {
  const { game, card } = compelled();
  expect(game.chips("Kit")).toBe(5);
  game.play(kit, answer(card, "accept"));
  expect(game.refusal(kit, answer(card, "accept"))).toBe("compelAnswered");
  expect(game.refusal(kit, answer(card, "decline", { name: "No" }))).toBe("compelAnswered");
  expect([game.chips("Kit"), game.setups("Kit")]).toEqual([6, []]);
  game.play(GM, on(card, "undo"));
  expect(game.chips("Kit")).toBe(5);
});

test("refusing pays a chip for a Setup named after the refusal, and an undo reverses both", () => {
  const { game, card } = compelled();
  game.play(kit, answer(card, "decline", { name: "I know this engine" }));
  expect([game.chips("Kit"), game.setups("Kit")]).toEqual([4, ["I know this engine"]]);
  game.play(GM, on(card, "undo"));
  expect([game.chips("Kit"), game.setups("Kit")]).toEqual([5, []]);
});

test("the Setup adds +2, and in a fight lapses like any other", () => {
  const { game, card } = compelled();
  game.startFight();
  game.play(kit, answer(card, "decline", { name: "First" }));
  game.play(kit, answer(game.play(GM, offer()), "decline", { name: "Second" }));
  expect(game.play(kit, rolls("Kit", "pilot", { setup: card.id }), 0).roll.bonuses).toMatchObject([
    { value: 2, name: "First" },
  ]);
  game.nextRound();
  expect(game.setups("Kit")).toEqual(["Second"]);
  game.nextRound();
  expect(game.setups("Kit")).toEqual([]);
});

test("a hero with no chips can only accept", () => {
  const { game, card } = compelled();
  game.edit("Kit", { chips: 0 });
  expect(game.refusal(kit, answer(card, "decline", { name: "No" }))).toBe("noChips");
  game.play(kit, answer(card, "accept"));
  expect(game.chips("Kit")).toBe(1);
});

test("the GM offers and the player answers, unless no player is there", () => {
  const { game, card } = compelled();
  expect(game.refusal(kit, offer())).toBe("gmOnly");
  expect(game.refusal(GM, offer({ actor: "Baron" }))).toBe("notAHero");
  expect(game.refusal(GM, offer({ text: 7 }))).toBe("noText");
  expect(game.refusal(dez, answer(card, "accept"))).toBe("notYours");
  expect(game.refusal(kit, answer(card, "decline", { name: " " }))).toBe("noText");
  game.connected = [kit];
  expect(game.refusal(GM, answer(card, "accept"))).toBe("playersChoice");
  game.connected = [];
  expect(game.refusal(GM, answer(card, "accept"))).toBe("accepted");
});

test("an open compel can be answered after the rule is off, but not after the GM withdraws it", () => {
  const { game, card } = compelled();
  const withdrawn = game.play(GM, on(game.play(GM, offer()), "close"));
  playing(game, {});
  expect(game.refusal(GM, offer())).toBe("optionOff");
  expect(game.refusal(kit, answer(withdrawn, "accept"))).toBe("cardClosed");
  game.play(kit, answer(card, "accept"));
  expect(game.chips("Kit")).toBe(6);
});
