import { describe, expect, test } from "vitest";
import { attackTotalAgainst, damageTo } from "../../src/rules/rolls/roll-card";
import { antagonist, Game, GM, hero, mooks, on, playerOf } from "../rules/game";
import { attacking, defending, onMap } from "./choices";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const THREE = ["Voss", "Thugs", "Dez"];
const table = (rules = {}) => {
  const cast = [
    hero("Kit", { shoot: 3 }, { house: { primaryWeapon: "Knife" } }),
    hero("Dez"),
    antagonist("Voss", {}),
    mooks("Thugs", 6, { skills: {} }),
  ];
  return playing(new Game(...cast), { explosives: {}, ...rules });
};
const bomb = (targets, fields = {}) => attacking("Kit", targets, { choices: { explosive: "yes" }, ...fields });
const catching = (card, actor) =>
  houseCommand("explosives", "catch", { card: card.id, revision: card.revision, actor, name: "Bomb" });

test("+7 among three is +3 each, a mook group counting as one, with no need of the option for many targets", () => {
  const game = table();
  const card = game.play(DEZ, defending(game.play(KIT, bomb(THREE), 4, 0, 1), "Dez"), 2);
  expect(card.answers.map((response) => [attackTotalAgainst(card, response), damageTo(card, response)])).toEqual([
    [3, 3],
    [3, 2],
    [3, 1],
  ]);
  expect(game.refusal(KIT, attacking("Kit", THREE))).toBe("oneTarget");
  expect(playing(game, {}).refusal(KIT, bomb(THREE))).toBe("oneTarget");
});

test.each([
  [6, 2],
  [1, 1],
  [0, 0],
  [-1, 0],
  [-4, -1],
])("a total of %i among three is %i each", (total, share) => {
  const card = table().play(KIT, bomb([...THREE, "Voss"], { modifier: total - 3 }), 0, 0, 0);
  expect(attackTotalAgainst(card, card.answers[0])).toBe(share);
});

test("a reroll is shared afresh, even once the rule is off, and an undo heals everyone", () => {
  const game = table();
  const card = game.play(KIT, bomb(["Voss", "Thugs"]), -1, 0, 0);
  playing(game, {}).play(KIT, on(card, "reroll", { actor: "Kit" }), 0);
  expect([game.grit("Voss"), game.grit("Thugs")]).toEqual([3, 4]);
  game.play(GM, on(card, "undo"));
  expect([game.grit("Voss"), game.grit("Thugs"), game.chips("Kit")]).toEqual([5, 6, 5]);
});

test("with the dice pool, the hits are shared", () => {
  const card = table({ dicePool: {} }).play(KIT, bomb(["Voss", "Thugs"]), [9, 9, 9, 1, 1], [1, 1], [9, 1]);
  expect(card.answers.map((response) => damageTo(card, response))).toEqual([2, 1]);
});

test("it is physical, and takes in one zone with the allies who are in it", () => {
  const game = onMap(table(), { Kit: "dock", Dez: "floor", Thugs: "floor", Voss: "catwalk" });
  expect(game.refusal(KIT, bomb(["Thugs"]))).toBe("blastTakesAllies");
  expect(game.refusal(KIT, bomb(THREE))).toBe("blastHasOneZone");
  expect(game.refusal(KIT, bomb(["Voss"], { pool: "resolve" }))).toBe("blastIsPhysical");
  const reach = (targets) => game.play(KIT, bomb(targets, { skill: "fisticuffs" }), 0, 0).answers[0].reach;
  expect([reach(["Thugs", "Dez"]), reach(["Voss"])]).toEqual(["within", "step"]);
});

describe("catching", () => {
  function thrown(margin, game = table()) {
    return { game, card: game.play(DEZ, defending(game.play(KIT, bomb(THREE), 0, 0, 4), "Dez"), margin + 1) };
  }

  test("takes a defense by 3, is its catcher's choice, and happens once", () => {
    const short = thrown(2);
    expect(short.game.refusal(DEZ, catching(short.card, "Dez"))).toBe("cannotCatch");
    const { game, card } = thrown(3);
    expect(game.refusal(KIT, catching(card, "Dez"))).toBe("notYours");
    expect(game.refusal(DEZ, { ...catching(card, "Dez"), name: {} })).toBe("noText");
    game.play(DEZ, catching(card, "Dez"));
    expect([game.refusal(DEZ, catching(card, "Dez")), game.refusal(GM, catching(card, "Thugs"))]).toEqual([
      "alreadyCaught",
      "alreadyCaught",
    ]);
  });

  test("spares everyone and gives a Setup, until a reroll spoils it", () => {
    const { game, card } = thrown(3);
    expect(game.grit("Voss")).toBe(4);
    game.play(DEZ, catching(card, "Dez"));
    expect([game.grit("Voss"), game.setups("Dez")]).toEqual([5, ["Bomb"]]);
    game.play(KIT, on(card, "reroll", { actor: "Kit" }), 1);
    expect([game.grit("Voss"), game.setups("Dez")]).toEqual([3, []]);
    expect(game.refusal(DEZ, catching(card, "Dez"))).toBe("cardChanged");
  });

  test.each(["stress", "quickConflict", "weapons"])("spares everyone under %s too", (rule) => {
    const { game, card } = thrown(3, table({ [rule]: {} }));
    expect(game.grit("Voss")).toBeLessThan(5);
    game.play(DEZ, catching(card, "Dez"));
    expect([game.grit("Voss"), game.setups("Kit")]).toEqual([5, []]);
  });

  test("is for a thrown weapon too, but not for a bullet", () => {
    const game = table({ primaryWeapon: {} });
    expect(game.refusal(GM, catching(game.play(KIT, attacking("Kit", "Voss"), -4, 4), "Voss"))).toBe("cannotCatch");
    game.play(
      GM,
      catching(game.play(KIT, attacking("Kit", "Voss", { choices: { throwWeapon: "yes" } }), -4, 4), "Voss"),
    );
    expect(game.setups("Voss")).toEqual(["Bomb"]);
  });
});
