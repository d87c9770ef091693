import { beforeEach, expect, test } from "vitest";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, mooks, on, playerOf, rolls } from "../rules/game";

const KIT = playerOf("Kit");
const wound = (card, name = "Cracked rib") =>
  WOUNDS.command("take", { card: card.id, revision: card.revision, actor: "Kit", name });
const wounds = () => game.character("Kit").wounds.map(({ name }) => name);
let game;

beforeEach(() => {
  game = new Game(hero("Kit"), antagonist("Voss", {}), mooks("Gunmen", 4, { armed: true }));
  game.options.wounds = true;
});

test.each([
  ["Voss", 2, "shoot"],
  ["Voss", 3, "shoot"],
  ["Voss", 3, "deceit"],
  ["Gunmen", 1, "shoot"],
])("a wound stands in for all the damage when %s wins by %i with %s", (attacker, margin, skill) => {
  const card = game.play(KIT, wound(game.hit(attacker, "Kit", margin, skill)));
  expect(game.refusal(KIT, wound(card, "Another"))).toBe("alreadyDone");
  expect([game.grit("Kit"), game.resolve("Kit"), wounds()]).toEqual([3, 3, ["Cracked rib"]]);
});

test("it is not for a hit of 1, a miss or an attack still unanswered, and it needs a name", () => {
  const cards = [game.hit("Voss", "Kit", 1), game.hit("Voss", "Kit", 0), game.attack("Voss", "shoot", "Kit", 4)];
  expect(cards.map((card) => game.refusal(KIT, wound(card)))).toEqual(Array(3).fill("hitTooSmall"));
  expect(game.refusal(KIT, wound(game.hit("Voss", "Kit", 2), " "))).toBe("noText");
});

test("a hero has at most two, which cost no dice and outlast all recovery", () => {
  for (const name of ["Rib", "Knee"]) game.play(KIT, wound(game.hit("Voss", "Kit", 2), name));
  expect([game.refusal(KIT, wound(game.hit("Voss", "Kit", 2))), game.grit("Kit")]).toEqual(["tooManyWounds", 1]);
  expect(totalOf(game.play(KIT, rolls("Kit", "athletics"), 0).roll)).toBe(0);
  for (const type of ["endScene", "endAct", "startSession"]) game.play(GM, { type });
  expect(wounds()).toEqual(["Rib", "Knee"]);
});

test.each([
  [1, 3, ["Cracked rib"]],
  [2, 2, []],
  [3, 3, []],
])("a hit of 3 rerolled %i better leaves Grit %i and %j", (better, grit, left) => {
  game.play(KIT, on(game.play(KIT, wound(game.hit("Voss", "Kit", 3))), "reroll", { actor: "Kit" }), better);
  expect([game.grit("Kit"), wounds()]).toEqual([grit, left]);
});

test("a wound that a reroll spared is not brought back by the attacker's reroll", () => {
  game.characters.set("Dez", hero("Dez"));
  const card = game.play(KIT, wound(game.hit("Dez", "Kit", 2)));
  game.play(KIT, on(card, "reroll", { actor: "Kit" }), 2);
  for (const name of ["Arm", "Knee"]) game.play(KIT, wound(game.hit("Voss", "Kit", 2), name));
  game.play(playerOf("Dez"), on(card, "reroll", { actor: "Dez" }), 2);
  expect([game.grit("Kit"), wounds()]).toEqual([1, ["Arm", "Knee"]]);
});

test("undoing the attack takes the wound away", () => {
  game.play(GM, on(game.play(KIT, wound(game.hit("Voss", "Kit", 3))), "undo"));
  expect([game.grit("Kit"), wounds()]).toEqual([3, []]);
});

test("wounds are for heroes, and off by default", () => {
  expect(game.refusal(GM, { ...wound(game.attack("Kit", "shoot", "Voss", 3, 0)), actor: "Voss" })).toBe("optionOff");
  game.options = new Game().options;
  expect(game.refusal(KIT, wound(game.hit("Voss", "Kit", 2)))).toBe("optionOff");
});
