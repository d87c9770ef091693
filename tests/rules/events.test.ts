import { beforeEach, describe, expect, test } from "vitest";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { damageDealtBy, eventsBetween } from "../../src/rules/engine/events";
import { antagonist, Game, GM, hero, horror, mooks, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const rolled = (cause) => ({ type: "roll", cause });
const damage = (actor, amount, pool = "grit") => ({ type: "damage", actor, pool, damage: amount });
const defend = (card, actor = "Kit") => on(card, "defend", { actor, skill: "athletics" });
let game;

/** Plays a command, and returns the events for the change to its card. */
function eventsOf(sender, command, ...totals) {
  const before = game.card(command.card);
  return eventsBetween(before, game.play(sender, command, ...totals));
}

beforeEach(() => {
  const ghost = horror("Ghost", {}, { immune: true });
  game = new Game(hero("Kit"), hero("Dez"), antagonist("Voss", {}), mooks("Gunmen", 4), ghost);
});

describe("rolls", () => {
  test("a new roll is reported once, and later rulings on it are not", () => {
    const card = game.play(KIT, rolls("Kit", "pilot"), 0);
    expect(eventsBetween(undefined, card)).toEqual([rolled("roll")]);
    expect(eventsBetween(card, card)).toEqual([]);
    expect(eventsOf(GM, on(card, "setDifficulty", { difficulty: 2 }))).toEqual([]);
    expect(eventsOf(GM, on(card, "undo"))).toEqual([]);
  });

  test("an attack deals nothing until its target defends", () => {
    const card = game.attack("Voss", "shoot", "Kit", 2);
    expect(eventsBetween(undefined, card)).toEqual([rolled("roll")]);
    expect(eventsOf(KIT, defend(card), 0)).toEqual([rolled("defense"), damage("Kit", 2)]);
  });

  test("a defense that holds reports no damage", () => {
    expect(eventsOf(KIT, defend(game.attack("Voss", "shoot", "Kit", 2)), 2)).toEqual([rolled("defense")]);
  });

  test("an automatic defense is part of the roll", () => {
    expect(eventsBetween(undefined, game.attack("Kit", "shoot", "Voss", 2, 0))).toEqual([
      rolled("roll"),
      damage("Voss", 2),
    ]);
  });

  test("a reroll is reported even when the dice come up the same", () => {
    const card = game.play(KIT, rolls("Kit", "pilot"), 1);
    expect(eventsOf(KIT, on(card, "reroll", { actor: "Kit" }), 1)).toEqual([rolled("reroll")]);
  });
});

describe("damage", () => {
  test.each([
    ["Voss", "resolve"],
    ["Gunmen", "grit"],
  ])("a mental attack on %s comes off %s", (actor, pool) => {
    expect(damageDealtBy(game.attack("Kit", "charm", actor, 1, 0))).toEqual([{ actor, pool, damage: 1 }]);
  });

  test("an immune horror takes none, and nor does the loser of a contest", () => {
    const contest = game.play(KIT, rolls("Kit", "pilot", { action: "contest", targets: ["Voss"] }), 3, 0);
    expect([game.attack("Kit", "shoot", "Ghost", 3, 0), contest].map(damageDealtBy)).toEqual([[], []]);
  });

  test("each target's is reported once, when they defend", () => {
    const card = game.attack("Voss", "shoot", ["Kit", "Dez"], 3);
    expect(eventsOf(GM, defend(card), 0)).toEqual([rolled("defense"), damage("Kit", 3)]);
    expect(eventsOf(GM, defend(card, "Dez"), 2)).toEqual([rolled("defense"), damage("Dez", 1)]);
  });

  test.each([
    [-1, [damage("Kit", 1)]],
    [0, []],
    [1, [damage("Kit", -1)]],
    [4, [damage("Kit", -2)]],
  ])("rerolling the defense against a hit of 2 by %i reports the difference", (change, expected) => {
    const reroll = on(game.hit("Voss", "Kit", 2), "reroll", { actor: "Kit" });
    expect(eventsOf(KIT, reroll, change)).toEqual([rolled("reroll"), ...expected]);
  });

  test("the attacker's reroll can turn a miss into a hit", () => {
    const reroll = on(game.attack("Kit", "shoot", "Voss", -1, 0), "reroll", { actor: "Kit" });
    expect(eventsOf(KIT, reroll, 2)).toEqual([rolled("reroll"), damage("Voss", 2)]);
  });

  test("an undo takes it back, and closing the card does not", () => {
    expect(eventsOf(GM, on(game.hit("Voss", "Kit", 1), "close"))).toEqual([]);
    expect(eventsOf(GM, on(game.hit("Voss", "Dez", 2), "undo"))).toEqual([damage("Dez", -2)]);
  });

  test("a wound takes it back, until a reroll leaves a hit too small for a wound", () => {
    game.options.wounds = true;
    const card = game.hit("Voss", "Kit", 3);
    const wound = WOUNDS.command("take", { card: card.id, actor: "Kit", name: "Cracked rib" });
    expect(eventsOf(KIT, wound)).toEqual([damage("Kit", -3)]);
    expect(eventsOf(KIT, on(card, "reroll", { actor: "Kit" }), 2)).toEqual([rolled("reroll"), damage("Kit", 1)]);
  });
});

describe("other cards", () => {
  test.each([
    ["endScene", "scene"],
    ["endAct", "act"],
  ])("%s reports the end of a scene, and its undo reports nothing", (type, occasion) => {
    const card = game.play(GM, { type });
    expect(eventsBetween(undefined, card)).toEqual([{ type: "sceneEnd", occasion }]);
    expect(eventsOf(GM, on(card, "undo"))).toEqual([]);
  });

  test.each([{ type: "startSession" }, { type: "fullDefense", actor: "Kit" }])("$type reports nothing", (command) => {
    expect(eventsOf(GM, command)).toEqual([]);
  });
});
