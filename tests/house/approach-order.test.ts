import { expect, test } from "vitest";
import { orderOf } from "../../src/house-rules/approach-order/rule";
import { APPROACHES, POOLED } from "../../src/house-rules/dice-pool/rule";
import { upNow } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, playerOf, pressure, rolls } from "../rules/game";
import { houseCommand, playing } from "./house";

const KIT = playerOf("Kit");

function fight(...cast) {
  const game = playing(new Game(...cast), { dicePool: {}, approachOrder: {} });
  game.startFight();
  return game;
}

const act = (name, details) => houseCommand("approachOrder", name, { round: 1, ...details });
const declaring = (actor, approach, round = 1) => act("declare", { actor, approach, round });
const declare = (game, actor, approach, ...dice) =>
  game.play(GM, declaring(actor, approach, game.combat.round), ...dice.map((die) => [die]));
const order = (game) => orderOf(game.combat, game).map(({ character }) => character.name);
const up = (game) =>
  upNow(game.combat, game)
    .map(({ name }) => name)
    .join();
const endTurn = (game, actor) => game.play(GM, { type: "endTurn", actor });

test("they act in the order of the approaches once all have declared, with a pressure last", () => {
  const game = fight(...APPROACHES.map((name) => hero(name)).reverse(), pressure("Hum", 4));
  for (const name of APPROACHES.toReversed()) {
    expect(up(game)).toBe("");
    declare(game, name, name);
  }
  for (const name of ["quickly", "boldly", "forcefully", "cleverly", "subtly", "carefully"]) {
    expect(up(game)).toBe(name);
    endTurn(game, name);
  }
  expect(up(game)).toBe("Hum");
  game.nextRound();
  expect([up(game), order(game)]).toEqual(["", []]);
});

test("ties go to the higher approach, then the higher skill, with no dice", () => {
  const game = fight(hero("Ann", { shoot: 3 }), hero("Bo", { lore: 4 }), hero("Cy", {}, { house: { boldly: 3 } }));
  for (const name of ["Ann", "Bo", "Cy"]) declare(game, name, "boldly");
  expect(order(game)).toEqual(["Cy", "Bo", "Ann"]);
});

test("then to a roll-off, again while it is level, and declaring afresh wins no new dice", () => {
  const game = fight(hero("Ann"), hero("Bo"), hero("Cy"));
  declare(game, "Ann", "boldly");
  expect(game.attempt(GM, declaring("Bo", "boldly"))).toEqual({ kind: "needsDice", formulas: ["1d10"] });
  declare(game, "Bo", "boldly", 4, 4, 2, 9);
  declare(game, "Cy", "boldly", 5);
  expect(order(game)).toEqual(["Cy", "Bo", "Ann"]);
  game.play(GM, act("withdraw", { actor: "Ann" }));
  declare(game, "Ann", "boldly");
  expect(order(game)).toEqual(["Cy", "Bo", "Ann"]);
});

test("the GM declares each enemy's best with one press, and leaves those who have declared", () => {
  const game = fight(
    hero("Kit"),
    antagonist("Voss", {}, { house: { cleverly: 5 } }),
    antagonist("Crane", {}),
    antagonist("Moll", {}),
  );
  const all = act("declareForEnemies", { fight: "fight" });
  declare(game, "Moll", "carefully");
  expect(game.refusal(KIT, all)).toBe("gmOnly");
  game.play(GM, all);
  expect(orderOf(game.combat, game).map(({ approach }) => approach)).toEqual(["quickly", "cleverly", "carefully"]);
  expect(game.refusal(GM, all)).toBe("alreadyDone");
});

test("a player may change their mind until the order is set, and then acts with what they declared", () => {
  const game = fight(hero("Kit", { shoot: 1 }, { house: { subtly: 3 } }), antagonist("Voss", {}));
  game.play(KIT, declaring("Kit", "boldly"));
  game.play(KIT, act("withdraw", { actor: "Kit" }));
  game.play(KIT, declaring("Kit", "quickly"));
  declare(game, "Voss", "boldly");
  expect(game.refusal(KIT, act("withdraw", { actor: "Kit" }))).toBe("orderIsSet");
  const subtly = { choices: { approach: "subtly" } };
  expect(game.refusal(KIT, rolls("Kit", "shoot", subtly))).toBe("otherApproachDeclared");
  expect(game.refusal(KIT, rolls("Kit", "shoot", { ...subtly, action: "defend" }))).toBe("needsDice");
  expect([POOLED.get(game.play(KIT, rolls("Kit", "shoot"), [1, 1, 1]).roll).approach, up(game)]).toEqual([
    "quickly",
    "Voss",
  ]);
});

test("full defense lasts through the declaring, until its holder is up", () => {
  const game = fight(hero("Kit"), antagonist("Voss", {}));
  game.play(KIT, { type: "fullDefense", actor: "Kit" });
  game.nextRound();
  declare(game, "Kit", "carefully");
  declare(game, "Voss", "quickly");
  expect(game.guarding("Kit")).toBe(true);
  endTurn(game, "Voss");
  expect(game.guarding("Kit")).toBe(false);
});

test("bad, late and repeated declarations are refused", () => {
  const game = fight(hero("Kit"), pressure("Hum", 4));
  const reasons = [declaring("Hum", "boldly"), declaring("Kit", "loudly"), declaring("Kit", "boldly", 0)].map(
    (command) => game.refusal(GM, command),
  );
  expect(reasons).toEqual(["noTurnToDeclare", "unknownChoice", "roundOver"]);
  expect(game.refusal(playerOf("Dez"), declaring("Kit", "boldly"))).toBe("notYours");
  declare(game, "Kit", "boldly");
  expect(game.refusal(KIT, declaring("Kit", "subtly"))).toBe("alreadyDeclared");
  game.combat = undefined;
  expect(game.refusal(KIT, declaring("Kit", "subtly"))).toBe("notInFight");
});
