import { expect, test } from "vitest";
import { usualAttackSkill } from "../../src/rules/rolls/harm";
import { antagonist, Game, GM, hero, horror, mooks, on, playerOf, rolls } from "./game";

test("one roll takes 200 targets, and more are refused with the limit", () => {
  const names = Array.from({ length: 201 }, (_, index) => `Thug ${index}`);
  const game = new Game(hero("Kit"), ...names.map((name) => mooks(name, 1)));
  const attack = (targets) => rolls("Kit", "shoot", { action: "attack", targets });
  expect(game.attempt(GM, attack(names)).refusal).toEqual({
    reason: "tooManyTargets",
    values: { count: 201, limit: 200 },
  });
  expect(game.play(GM, attack(names.slice(1)), ...Array(201).fill(0)).answers).toHaveLength(200);
});

test.each(["🎩", "👩‍✈️", "e\u0301", "🇫🇷"])("a name is counted by characters, such as %s", (character) => {
  const game = new Game(hero("Kit"));
  const give = (length) => game.attempt(GM, { type: "giveSetup", actor: "Kit", name: character.repeat(length) });
  expect(give(120).kind).toBe("accepted");
  expect(give(121).refusal.values).toEqual({ length: 121, limit: 120 });
});

test("a defender keeps the reroll when the attacker has been deleted", () => {
  const game = new Game(hero("Kit"), antagonist("Voss", { shoot: 3 }));
  const card = game.hit("Voss", "Kit", 2);
  game.characters.delete("Voss");
  game.play(playerOf("Kit"), on(card, "reroll", { actor: "Kit" }), 4);
  expect([game.grit("Kit"), game.chips("Kit")]).toEqual([3, 4]);
});

test("a horror attacks with its best skill, even if it has fists", () => {
  expect(usualAttackSkill(horror("Thing", { fisticuffs: 2, occult: 4 }))).toBe("occult");
});
