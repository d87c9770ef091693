import { describe, expect, test } from "vitest";
import { attackWith } from "../../src/analysis/forecast/exchanges";
import { modifiersOfRoll } from "../../src/rules/commands/roll";
import { ladderOf } from "../../src/rules/rolls/ladder";
import { chanceToTieOrBeat, totalsOf } from "../../src/rules/rolls/odds";
import { difficultyFor } from "../../src/rules/rolls/requests";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, dice, Game, GM, hero, knack, on, playerOf, rolls } from "../rules/game";
import { playing } from "./house";

const chanceOf = (game, command, difficulty) =>
  chanceToTieOrBeat(totalsOf(modifiersOfRoll(game.character(command.actor), command, game), game.options), difficulty);
const formulaOf = (game, command) => game.attempt(GM, command).formulas?.[0];

describe("advantage and disadvantage", () => {
  const table = () => playing(new Game(hero("Kit", { pilot: 4 })), { advantage: {} });
  const leaning = (...names) =>
    rolls("Kit", "pilot", { choices: Object.fromEntries(names.map((name) => [name, "yes"])) });

  test("keep the better or the worse, and a reroll rolls both again", () => {
    const game = table();
    expect(totalOf(game.play(GM, leaning("disadvantage"), [...dice(2), ...dice(-1)]).roll)).toBe(3);
    const card = game.play(GM, leaning("advantage"), [...dice(-1), ...dice(2)]);
    expect(totalOf(card.roll)).toBe(6);
    expect(totalOf(game.play(GM, on(card, "reroll", { actor: "Kit" }), [...dice(-3), ...dice(-2)]).roll)).toBe(2);
  });

  test("the odds allow for it, and one of each cancels", () => {
    const game = table();
    expect(chanceOf(game, leaning("advantage"), 4)).toBeCloseTo(1 - (31 / 81) ** 2, 12);
    expect(chanceOf(game, leaning("disadvantage"), 4)).toBeCloseTo((50 / 81) ** 2, 12);
    expect(formulaOf(game, leaning("advantage", "disadvantage"))).toBe("4dF + 4");
    expect(formulaOf(playing(game, {}), leaning("advantage"))).toBe("4dF + 4");
  });
});

describe("the dice pool", () => {
  const kit = (fields) =>
    hero(
      "Kit",
      { shoot: 3 },
      { house: { boldly: 4, subtly: 1 }, knacks: [knack("Deadeye", "bonus", { skill: "shoot" })], ...fields },
    );
  const table = (rules = { dicePool: {} }, fields = {}) =>
    playing(new Game(kit(fields), antagonist("Voss", { athletics: 1 })), rules);
  const boldly = (fields) => rolls("Kit", "shoot", { choices: { approach: "boldly" }, ...fields });

  test("skill 3 with approach 4 rolls seven dice, and makes four or more hits 50% of the time", () => {
    expect([formulaOf(table(), boldly()), chanceOf(table(), boldly(), 4)]).toEqual(["7d10cs>=6 + 0", 0.5]);
  });

  test("an unrated approach counts as 2, and an unrated skill rolls the weakest approach", () => {
    expect(formulaOf(table(), boldly({ choices: { approach: "quickly" } }))).toBe("5d10cs>=6 + 0");
    expect(formulaOf(table(), boldly({ skill: "lore" }))).toBe("1d10cs>=6 + 0");
    expect(table().refusal(GM, boldly({ choices: { approach: "sideways" } }))).toBe("unknownChoice");
  });

  test("a chip, a Setup, a Knack and full defense are each one hit", () => {
    const game = table();
    expect(formulaOf(game, boldly({ plusOne: true, setup: game.giveSetup("Kit", "Smoke"), knack: "Deadeye" }))).toBe(
      "7d10cs>=6 + 3",
    );
    game.play(playerOf("Kit"), { type: "fullDefense", actor: "Kit" });
    expect(formulaOf(game, boldly({ action: "defend" }))).toBe("7d10cs>=6 + 1");
  });

  test("hits are the total, so damage works as usual", () => {
    const game = table({ dicePool: { hit: "8" } });
    game.attack("Kit", "shoot", "Voss", [10, 9, 8, 7, 6, 1, 1], [8, 7, 1]);
    expect(game.grit("Voss")).toBe(3);
  });

  test("a request at the roller's own skill is an even test, however good they are", () => {
    const game = table();
    const asked = { difficulty: 0, relative: true };
    const chances = [1, 2, 3, 4].map((shoot) => {
      game.edit("Kit", { skills: { shoot }, house: {} });
      return chanceOf(game, rolls("Kit", "shoot"), difficultyFor(asked, game.character("Kit"), "shoot", game));
    });
    expect(chances).toEqual([4 / 8, 11 / 16, 16 / 32, 42 / 64]);
  });

  test("its ladder runs from Adequate to Superhuman", () => {
    const { rungs, word } = ladderOf(table().options);
    expect([0, ...rungs, 6].map((rung) => word(rung).split(".").at(-1))).toEqual([
      "none",
      "adequate",
      "good",
      "great",
      "masterful",
      "superhuman",
      "beyond",
    ]);
  });

  test.each([
    [3, 5],
    [4, 4],
    [7, 1],
    [12, 1],
  ])("%i Knacks start a session with %i chips", (count, chips) => {
    const game = table(undefined, { knacks: Array.from({ length: count }, (_, index) => knack(`${index}`, "always")) });
    game.play(GM, { type: "startSession" });
    expect(game.chips("Kit")).toBe(chips);
  });

  test("it takes advantage, and the forecast rolls it", () => {
    const game = table({ dicePool: {}, advantage: {} });
    expect(chanceOf(game, boldly({ choices: { approach: "boldly", advantage: "yes" } }), 4)).toBe(0.75);
    // The attacker's hits and the defender's misses, ten coins in all, must come to more than three.
    expect(attackWith(game.character("Kit"), "shoot", game.character("Voss"), game.options).damage[0]).toBeCloseTo(
      (1 + 10 + 45 + 120) / 1024,
      12,
    );
  });
});
