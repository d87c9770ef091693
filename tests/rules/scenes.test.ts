import { beforeEach, expect, test } from "vitest";
import { isBroken, isOut } from "../../src/rules/characters/character";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
let game;

beforeEach(() => {
  game = new Game(
    hero("Kit"),
    hero("Dez", {}, { benched: true, chips: 1, grit: { value: 1, max: 3 } }),
    antagonist("Voss", {}),
  );
});

test("the party is every hero who is not benched", () => {
  const named = (type) => game.play(GM, { type }).rows.map(({ who }) => who.name);
  expect(["startSession", "endScene", "endAct"].map(named)).toEqual([["Kit"], ["Kit"], ["Kit"]]);
  expect([game.chips("Dez"), game.grit("Dez")]).toEqual([1, 1]);
});

test("a hero who was out and broken is neither after the scene", () => {
  game.hit("Voss", "Kit", 3, "deceit");
  game.hit("Voss", "Kit", 3);
  const state = () => [isOut(game.character("Kit")), isBroken(game.character("Kit"))];
  expect(state()).toEqual([true, true]);
  game.play(GM, { type: "endScene" });
  expect(state()).toEqual([false, false]);
});

test.each(["endScene", "endAct"])("%s closes the cards, so that no late answer lands, and heals no enemy", (type) => {
  game.attack("Kit", "shoot", "Voss", 2, 0);
  const card = game.attack("Voss", "shoot", "Kit", 4);
  game.play(GM, { type });
  const late = [on(card, "defend", { actor: "Kit", skill: "athletics" }), on(card, "undo")];
  expect([...late.map((command) => game.refusal(GM, command)), game.grit("Voss")]).toEqual([
    "cardClosed",
    "cardClosed",
    3,
  ]);
});

test("starting a session closes no card and heals nobody, and an undo from before it leaves the new pile at five", () => {
  const card = game.play(KIT, rolls("Kit", "lore", { plusOne: true }), 0);
  game.hit("Voss", "Kit", 1);
  game.giveSetup("Kit", "Cover");
  game.play(GM, { type: "startSession" });
  expect(game.refusal(KIT, on(card, "reroll", { actor: "Kit" }))).toBe("needsDice");
  game.play(GM, on(card, "undo"));
  expect([game.chips("Kit"), game.grit("Kit"), game.setups("Kit")]).toEqual([5, 2, ["Cover"]]);
});
