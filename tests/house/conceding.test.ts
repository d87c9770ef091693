import { beforeEach, expect, test } from "vitest";
import { CONCEDING } from "../../src/house-rules/conceding/rule";
import { winnerOf } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "../rules/game";

const KIT = playerOf("Kit");
const CONCEDE = CONCEDING.command("concede", { actor: "Kit", terms: "Captured, and they get the map" });
const SHOOT = rolls("Kit", "shoot", { action: "attack", targets: ["Voss"] });
const confirm = (card) => CONCEDING.command("confirm", { card: card.id });
let game;

beforeEach(() => {
  game = new Game(hero("Kit"), antagonist("Voss", {}));
  game.options.conceding = true;
  game.startFight();
});

test("nothing happens until the GM confirms; then it pays two chips, once", () => {
  const card = game.play(KIT, CONCEDE);
  const twin = game.play(KIT, CONCEDE);
  expect([game.chips("Kit"), game.waiting()]).toEqual([5, ["Kit", "Voss"]]);
  game.play(GM, confirm(card));
  expect([confirm(card), confirm(twin), CONCEDE].map((command) => game.refusal(GM, command))).toEqual([
    "alreadyDone",
    "isOut",
    "isOut",
  ]);
  expect(game.chips("Kit")).toBe(7);
});

test("the hero leaves the conflict unhurt, and on the losing side, until the scene ends", () => {
  const unanswered = game.attack("Voss", "shoot", "Kit", 4);
  game.play(GM, confirm(game.play(KIT, CONCEDE)));
  const fighting = [
    SHOOT,
    { ...SHOOT, actor: "Voss", targets: ["Kit"] },
    on(unanswered, "defend", { actor: "Kit", skill: "athletics" }),
  ];
  expect(fighting.map((command) => game.refusal(GM, command))).toEqual(["isOut", "isOut", "isOut"]);
  expect([game.grit("Kit"), winnerOf(game.combat, game)]).toEqual([3, "enemies"]);
  game.play(GM, { type: "endScene" });
  expect(game.refusal(KIT, SHOOT)).toBe("needsDice");
});

test("it comes too late once the dice have dropped the hero", () => {
  const card = game.play(KIT, CONCEDE);
  game.hit("Voss", "Kit", 3);
  expect([game.refusal(GM, confirm(card)), game.refusal(KIT, CONCEDE), game.chips("Kit")]).toEqual([
    "isOut",
    "isOut",
    5,
  ]);
});

test("the GM can decline it, or undo it", () => {
  const declined = game.play(GM, on(game.play(KIT, CONCEDE), "close"));
  expect(game.refusal(GM, confirm(declined))).toBe("cardClosed");
  game.play(GM, on(game.play(GM, confirm(game.play(KIT, CONCEDE))), "undo"));
  expect([game.chips("Kit"), game.waiting()]).toEqual([5, ["Kit", "Voss"]]);
});

test("it needs terms and a hero, and is off by default", () => {
  expect(game.refusal(KIT, { ...CONCEDE, terms: "" })).toBe("noText");
  expect(game.refusal(GM, { ...CONCEDE, actor: "Voss" })).toBe("onlyHeroesHaveChips");
  game.options = new Game().options;
  expect(game.refusal(KIT, CONCEDE)).toBe("optionOff");
});
