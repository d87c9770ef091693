import { expect, test } from "vitest";
import { weaponInHand } from "../../src/house-rules/primary-weapon/hand";
import { setupsOf } from "../../src/rules/characters/conditions";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "../rules/game";
import { attacking, defending, runAutomaticCommands, onMap, settingUp } from "./choices";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");
const act = (name, actor = "Kit") => houseCommand("primaryWeapon", name, { actor });
const table = (rules = {}) =>
  playing(new Game(hero("Kit", {}, { house: { primaryWeapon: " Colt " } }), hero("Dez"), antagonist("Voss", {})), {
    primaryWeapon: {},
    ...rules,
  });
const held = (game) => weaponInHand(game.character("Kit"), game.scene);
const setupOf = (game) => setupsOf(game.character("Kit"), game)[0].id;

function fighting(game = table()) {
  game.startFight();
  runAutomaticCommands(game);
  return game;
}

test("entering a fight grants one Setup, which lasts as long as the fight, and none to the unarmed", () => {
  const game = fighting();
  for (let round = 0; round < 5; round++) game.nextRound();
  runAutomaticCommands(game);
  expect([game.setups("Kit"), game.setups("Dez")]).toEqual([["Colt"], []]);
  game.combat = undefined;
  expect(game.setups("Kit")).toEqual([]);
  game.startFight();
  game.combat.id = "second";
  runAutomaticCommands(game);
  expect(game.setups("Kit")).toEqual(["Colt"]);
});

test("it is not granted again once it is used or taken away, and an undo gives it back", () => {
  const game = fighting();
  const card = game.play(KIT, attacking("Kit", "Voss", { setup: setupOf(game) }), 0, 0);
  runAutomaticCommands(game);
  expect([totalOf(card.roll), game.setups("Kit")]).toEqual([2, []]);
  game.play(GM, on(card, "undo"));
  game.play(GM, { type: "removeSetup", actor: "Kit", setup: setupOf(game) });
  runAutomaticCommands(game);
  expect(game.setups("Kit")).toEqual([]);
  expect([game.refusal(GM, act("enter")), game.refusal(KIT, act("enter"))]).toEqual(["alreadyDone", "gmOnly"]);
});

test("it is good for attack or defense, and nothing else", () => {
  const game = fighting();
  const setup = setupOf(game);
  const contest = game.play(GM, rolls("Voss", "athletics", { action: "contest", targets: ["Kit"] }), 0);
  const others = [
    rolls("Kit", "pilot", { setup }),
    settingUp("Kit", {}, { setup }),
    defending(contest, "Kit", { setup }),
  ];
  expect(others.map((command) => game.refusal(KIT, command))).toEqual(others.map(() => "weaponSetupMisused"));
  const defended = game.play(KIT, defending(game.attack("Voss", "shoot", "Kit", 2), "Kit", { setup }), 0);
  expect(totalOf(defended.answers[0].roll)).toBe(2);
});

test("it is +1 with the dice pool", () => {
  const game = fighting(table({ dicePool: {} }));
  expect(totalOf(game.play(KIT, attacking("Kit", "Voss", { setup: setupOf(game) }), [1, 1], [1, 1]).roll)).toBe(1);
});

test("whoever enters without it in hand gains nothing by taking it up, which in a fight is a Setup", () => {
  const game = table();
  game.play(KIT, act("putDown"));
  fighting(game);
  expect(game.refusal(KIT, act("takeUp"))).toBe("changeIsASetup");
  game.play(KIT, settingUp("Kit", { changeWeapon: "primary" }), 0);
  runAutomaticCommands(game);
  expect([held(game).name, game.setups("Kit")]).toEqual(["Colt", []]);
});

test("throwing it carries a zone and leaves the hero unarmed, until an undo or the end of the scene", () => {
  const game = onMap(fighting(), { Kit: "dock", Voss: "floor" });
  const thrown = attacking("Kit", "Voss", { skill: "fisticuffs", choices: { throwWeapon: "yes" } });
  const card = game.play(KIT, thrown, 0, 0);
  expect([card.answers[0].reach, held(game), game.setups("Kit"), game.refusal(KIT, thrown)]).toEqual([
    "within",
    null,
    [],
    "unarmed",
  ]);
  game.play(GM, on(card, "undo"));
  expect([held(game).name, game.setups("Kit")]).toEqual(["Colt", ["Colt"]]);
  game.play(KIT, thrown, 0, 0);
  game.play(GM, { type: "endScene" });
  expect(held(game).name).toBe("Colt");
});

test("changing weapon uses the turn, and follows the Setup's outcome", () => {
  const game = fighting();
  const card = game.play(KIT, settingUp("Kit", { changeWeapon: "pair" }, { name: "Knives" }), -1);
  expect([held(game).name, game.waiting()]).toEqual(["Colt", ["Dez", "Voss"]]);
  game.play(KIT, on(card, "reroll", { actor: "Kit" }), 0);
  expect(held(game)).toEqual({ name: "Knives", pair: true });
});

test("bad and repeated presses are refused", () => {
  const game = table();
  expect(game.refusal(playerOf("Dez"), act("putDown"))).toBe("notYours");
  expect([game.refusal(KIT, act("takeUp")), game.refusal(GM, act("takeUp", "Dez"))]).toEqual([
    "alreadyDone",
    "noPrimaryWeapon",
  ]);
  expect(game.refusal(KIT, settingUp("Kit", { changeWeapon: "cannon" }))).toBe("unknownChoice");
  game.play(KIT, act("putDown"));
  expect(game.refusal(KIT, act("putDown"))).toBe("unarmed");
  expect(playing(game, {}).refusal(KIT, act("takeUp"))).toBe("optionOff");
  expect(held(playing(game, { primaryWeapon: {} }))).toBeNull();
});

test("a Weapon rating counts only while the weapon is in hand", () => {
  const game = table({ weapons: {} });
  game.edit("Kit", { house: { primaryWeapon: "Colt", weapon: 2 } });
  game.attack("Kit", "shoot", "Voss", 1, 0);
  expect(game.grit("Voss")).toBe(2);
  game.play(KIT, act("putDown"));
  game.attack("Kit", "shoot", "Voss", 1, 0);
  expect(game.grit("Voss")).toBe(1);
});
