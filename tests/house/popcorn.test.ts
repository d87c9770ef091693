import { beforeEach, expect, test } from "vitest";
import { POPCORN } from "../../src/house-rules/popcorn/rule";
import { upNow } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, playerOf } from "../rules/game";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const pick = (actor, fields = {}) => POPCORN.command("pick", { actor, ...fields });
const up = () => upNow(game.combat, game).map(({ name }) => name);
let game;

beforeEach(() => {
  game = new Game(hero("Kit"), hero("Dez"), antagonist("Voss", {}));
  game.options.popcorn = true;
  game.startFight();
});

test("the GM picks who opens, from either side", () => {
  expect([up(), game.refusal(KIT, pick("Kit"))]).toEqual([[], "notYourPick"]);
  game.play(GM, pick("Voss"));
  expect(up()).toEqual(["Voss"]);
});

test("whoever has just acted picks who is next, among those who have not", () => {
  game.play(GM, pick("Kit"));
  expect([game.refusal(DEZ, pick("Dez")), game.refusal(KIT, pick("Kit"))]).toEqual(["notYourPick", "turnUsed"]);
  game.play(KIT, pick("Dez"));
  expect([up(), game.waiting(), game.refusal(DEZ, pick("Kit"))]).toEqual([["Dez"], ["Dez", "Voss"], "turnUsed"]);
});

test.each(["Kit", "Dez", "Voss"])("the last to act may pick %s to open the next round, once", (opener) => {
  for (const next of ["Voss", "Kit", "Dez"]) game.play(GM, pick(next));
  const press = pick(opener, { round: 1, after: "Dez" });
  game.play(DEZ, press);
  expect(game.refusal(DEZ, press)).toBe("roundOver");
  expect([game.combat.round, up(), game.waiting()]).toEqual([2, [opener], ["Kit", "Dez", "Voss"]]);
});

test("of two picks made at once, the second is refused", () => {
  game.play(GM, pick("Kit"));
  game.play(KIT, pick("Dez", { after: "Kit" }));
  expect([game.refusal(GM, pick("Voss", { after: "Kit" })), up()]).toEqual(["alreadyDone", ["Dez"]]);
});

test("whoever is out is neither picked nor waited for", () => {
  game.edit("Dez", { grit: { value: 0, max: 3 } });
  expect(game.refusal(GM, pick("Dez"))).toBe("isOut");
  for (const next of ["Kit", "Voss", "Kit"]) game.play(GM, pick(next));
  expect(game.combat.round).toBe(2);
});

test("full defense lasts to the character's own next turn", () => {
  game.play(GM, pick("Kit"));
  game.play(KIT, { type: "fullDefense", actor: "Kit" });
  for (const next of ["Dez", "Voss", "Dez"]) game.play(GM, pick(next));
  expect([game.combat.round, game.guarding("Kit")]).toEqual([2, true]);
  game.play(GM, pick("Kit"));
  expect(game.guarding("Kit")).toBe(false);
  game.play(KIT, pick("Voss"));
  expect(game.guarding("Kit")).toBe(false);
});

test("it is off by default", () => {
  game.options = new Game().options;
  expect(game.refusal(GM, pick("Kit"))).toBe("optionOff");
});
