import { describe, expect, test } from "vitest";
import { forecast } from "../../src/analysis/forecast";
import { oddsOf } from "../../src/analysis/forecast/attacks";
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { stressOf } from "../../src/house-rules/stress/rule";
import { WOUNDS } from "../../src/house-rules/wounds/rule";
import { damageTo } from "../../src/rules/rolls/roll-card";
import { antagonist, full, Game, GM, hero, horror, mooks, on, playerOf } from "../rules/game";
import { houseCommand, playing } from "./house";

const damageOn = (card) => card.answers.map((response) => damageTo(card, response));

describe("weapon and armor", () => {
  const table = (weapon, armor = 0) =>
    playing(
      new Game(
        hero("Kit", {}, { house: { weapon } }),
        antagonist("Voss", {}, { grit: full(9), house: { armor } }),
        mooks("Thugs", 6, { skills: {} }),
      ),
      { weapons: {} },
    );

  test("Weapon 4 on a tie drops four mooks", () => {
    const game = table(4);
    game.attack("Kit", "shoot", "Thugs", 0, 0);
    expect(game.grit("Thugs")).toBe(2);
  });

  test.each([
    { weapon: 2, armor: 0, margin: 4, damage: 5 },
    { weapon: 2, armor: 1, margin: 1, damage: 2 },
    { weapon: 4, armor: 0, margin: -1, damage: 0 },
    { weapon: 0, armor: 0, margin: 0, damage: 0 },
    { weapon: "lots", armor: null, margin: 2, damage: 2 },
    { weapon: 40, armor: 0, margin: 1, damage: 5 },
  ])("Weapon $weapon against Armor $armor by $margin deals $damage", ({ weapon, armor, margin, damage }) => {
    expect(damageOn(table(weapon, armor).attack("Kit", "shoot", "Voss", margin, 0))).toEqual([damage]);
  });

  test("neither counts in a mental attack", () => {
    expect(damageOn(table(4, 1).attack("Kit", "charm", "Voss", 2, 0))).toEqual([2]);
  });

  test("a mook's flat damage stands in for the margin", () => {
    const game = playing(new Game(hero("Kit", {}, { house: { armor: 1 } }), mooks("Thugs", 4, { armed: true })), {
      weapons: {},
    });
    expect(damageOn(game.hit("Thugs", "Kit", 5))).toEqual([1]);
  });

  test("a hit cut to nothing gives a Setup, which a reroll into a miss or a real hit takes back", () => {
    for (const [second, grit] of [
      [-1, 9],
      [3, 8],
    ]) {
      const game = table(0, 2);
      const card = game.attack("Kit", "shoot", "Voss", 1, 0);
      expect([game.grit("Voss"), game.setups("Kit")]).toEqual([9, ["Voss"]]);
      game.play(GM, on(card, "reroll", { actor: "Kit" }), second);
      expect([game.grit("Voss"), game.setups("Kit")]).toEqual([grit, []]);
    }
  });

  test("a card keeps its ratings and its rule when both change", () => {
    const game = table(2);
    const card = game.attack("Kit", "shoot", "Voss", 1, 0);
    playing(game, {}).edit("Kit", { house: {} });
    game.play(GM, on(card, "reroll", { actor: "Kit" }), 2);
    expect(game.grit("Voss")).toBe(5);
    expect(damageOn(game.attack("Kit", "shoot", "Voss", 2, 0))).toEqual([2]);
  });
});

describe("scale", () => {
  const sized = (name, scale) => antagonist(name, {}, { grit: full(20), house: { scale } });
  const table = (gives) =>
    playing(new Game(sized("Small", 0), sized("Twin", 0), sized("Middle", 1), sized("Large", 2)), { scale: { gives } });

  test.each([
    ["bonus", "Large", "Small", 0, 2],
    ["bonus", "Small", "Large", 3, 1],
    ["bonus", "Large", "Small", 4, 3],
    ["harm", "Large", "Small", 0, 0],
    ["harm", "Large", "Small", 4, 7],
    ["harm", "Small", "Middle", 4, 1],
    ["harm", "Small", "Large", 4, 0],
    ["both", "Large", "Small", 0, 6],
    ["both", "Small", "Twin", 2, 2],
  ])("giving %s, %s attacks %s with dice %i for %i", (gives, attacker, target, dice, damage) => {
    expect(damageOn(table(gives).attack(attacker, "shoot", target, dice, 0))).toEqual([damage]);
  });

  test("against an explosive it is added to each share, whoever else is there", () => {
    const game = playing(table("bonus"), { scale: { gives: "bonus" }, explosives: {} });
    const blast = {
      type: "roll",
      action: "attack",
      actor: "Large",
      skill: "shoot",
      targets: ["Small", "Middle"],
      choices: { explosive: "yes" },
    };
    expect(damageOn(game.play(GM, blast, 2, 0, 0))).toEqual([3, 2]);
    expect(game.refusal(GM, { ...blast, choices: { explosive: "yes", blastOn: "Small,Twin,Middle" } })).toBe(
      "blastRetargeted",
    );
  });

  test("each of several targets meets the attack with its own difference", () => {
    expect(damageOn(table("bonus").attack("Large", "shoot", ["Small", "Middle"], 0, 0, 0))).toEqual([2, 1]);
  });
});

describe("stress boxes", () => {
  const table = (fields = {}) =>
    playing(new Game(hero("Kit", {}, fields), antagonist("Voss", {}), mooks("Thugs", 4, { skills: {} })), {
      stress: {},
    });
  const wound = (card) =>
    WOUNDS.command("take", { card: card.id, revision: card.revision, actor: "Kit", name: "Winged" });
  const checked = (game, name = "Kit") => stressOf(game.character(name), "grit", game.scene).boxes.map(Boolean);

  test.each([
    [1, 2],
    [3, 2],
    [4, 3],
    [5, 4],
    [10, 4],
  ])("a pool of %i has %i boxes", (max, boxes) => {
    expect(checked(table({ grit: full(max) }))).toHaveLength(boxes);
  });

  test("a hit checks the smallest box that holds it, and with none free the hero falls", () => {
    const game = table();
    game.hit("Voss", "Kit", 1);
    expect(checked(game)).toEqual([true, false]);
    game.hit("Voss", "Kit", 1);
    expect([checked(game), game.grit("Kit")]).toEqual([[true, true], 1]);
    game.hit("Voss", "Kit", 1);
    expect(game.grit("Kit")).toBe(0);
  });

  test("a hit larger than every box fells at once", () => {
    const game = table();
    game.hit("Voss", "Kit", 3);
    expect([checked(game), game.grit("Kit")]).toEqual([[false, false], 0]);
  });

  test("undoing the first hit leaves the boxes as if it had never landed", () => {
    const game = table();
    const [first] = [1, 1, 2].map((margin) => game.hit("Voss", "Kit", margin));
    game.play(GM, on(first, "undo"));
    expect([checked(game), game.grit("Kit")]).toEqual([[true, true], 1]);
  });

  test("a wound is only for the hit that finds no box, however small", () => {
    const game = table();
    game.options = { ...game.options, wounds: true };
    expect(game.refusal(playerOf("Kit"), wound(game.hit("Voss", "Kit", 2)))).toBe("hitTooSmall");
    game.hit("Voss", "Kit", 1);
    game.play(playerOf("Kit"), wound(game.hit("Voss", "Kit", 1)));
    expect([game.grit("Kit"), game.character("Kit").wounds.length]).toEqual([1, 1]);
  });

  test("whether a hit can be a wound follows the other cards", () => {
    const game = table();
    game.options = { ...game.options, wounds: true };
    const [first, second] = [2, 2].map((margin) => game.hit("Voss", "Kit", margin));
    game.play(GM, on(first, "undo"));
    expect(game.refusal(playerOf("Kit"), wound(second))).toBe("hitTooSmall");
    const big = game.hit("Voss", "Kit", 3);
    game.play(playerOf("Kit"), wound(big));
    game.play(playerOf("Kit"), on(big, "reroll", { actor: "Kit" }), 2);
    expect([checked(game), game.character("Kit").wounds]).toEqual([[true, true], []]);
  });

  test("every box clears with the scene, and comes back if that is undone", () => {
    const game = table();
    game.attack("Kit", "charm", "Voss", 2, 0);
    game.hit("Voss", "Kit", 3);
    const ended = game.play(GM, { type: "endScene" });
    expect(ended.rows[0].movements[0]).toMatchObject({ before: 0, after: 3 });
    expect([game.grit("Kit"), game.resolve("Voss")]).toEqual([3, 5]);
    game.play(GM, on(ended, "undo"));
    expect([game.grit("Kit"), game.resolve("Voss")]).toEqual([0, 4]);
  });

  test("boxes and Setups come back even after a scene has been ended and undone twice", () => {
    const game = table();
    game.hit("Voss", "Kit", 2);
    game.giveSetup("Kit", "Smoke");
    game.play(GM, on(game.play(GM, { type: "endScene" }), "undo"));
    const ended = game.play(GM, { type: "endScene" });
    game.giveSetup("Kit", "Fog");
    game.play(GM, on(game.hit("Voss", "Kit", 1), "undo"));
    game.play(GM, on(ended, "undo"));
    expect([checked(game), game.setups("Kit")]).toEqual([[false, true], expect.arrayContaining(["Smoke"])]);
  });

  test("mooks keep their head count, and the pools wait beneath the boxes", () => {
    const game = table({ grit: { value: 1, max: 3 } });
    game.attack("Kit", "shoot", "Thugs", 3, 0);
    game.hit("Voss", "Kit", 2);
    expect([game.grit("Thugs"), game.grit("Kit"), playing(game, {}).grit("Kit")]).toEqual([1, 2, 1]);
  });

  test("clearing a box by hand leaves the others where they are", () => {
    const game = table();
    for (const margin of [1, 1, 1]) game.hit("Voss", "Kit", margin);
    const toggle = (size, isChecked) =>
      houseCommand("stress", "toggle", { actor: "Kit", pool: "grit", size, checked: isChecked });
    game.play(playerOf("Kit"), toggle(1, false));
    expect([checked(game), game.grit("Kit")]).toEqual([[false, true], 0]);
    game.play(playerOf("Kit"), toggle(3, false));
    expect([checked(game), game.grit("Kit")]).toEqual([[false, true], 2]);
    expect([game.refusal(playerOf("Kit"), toggle(2, true)), game.refusal(playerOf("Dez"), toggle(1, true))]).toEqual([
      "alreadyDone",
      "notYours",
    ]);
  });
});

describe("the forecast", () => {
  const optionsOf = (rules) => playing(new Game(), rules).options;
  const giant = hero("Giant", { shoot: 20 }, { house: { weapon: 2, scale: 1 } });
  const post = horror("Post", {}, { grit: full(10) });

  test.each([
    [{}, 4],
    [{ weapons: {} }, 2],
    [{ weapons: {}, scale: { gives: "harm" } }, 2],
    [{ stress: {} }, 3],
    [{ weapons: {}, stress: {} }, 1],
  ])("under %j, a shot that cannot miss ends it in %i rounds, exactly and simulated", (rules, rounds) => {
    const options = optionsOf(rules);
    expect(oddsOf(attackWith(giant, "shoot", post, options), post).attacksToEmpty).toBeCloseTo(rounds, 9);
    const sturdy = { ...giant, skills: { ...giant.skills, athletics: 20, nerve: 20 } };
    expect(forecast([sturdy], [post], { options, fights: 50 }).rounds.mean).toBe(rounds);
  });
});
