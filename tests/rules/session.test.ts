import { describe, expect, test } from "vitest";
import { adviceOn, sessionIn, spotlightOn, tallyOf } from "../../src/rules/sessions/session";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const newGame = () =>
  new Game(hero("Kit", { pilot: 4, physique: 4 }), hero("Dez"), antagonist("Voss", { shoot: 3, deceit: 3 }));

/** The game's cards as a session, the first of them this old and the rest just made. */
const played = (game, age) => [...game.cards.values()].map((card, index) => ({ card, age: index === 0 ? age : 0 }));
const advice = (game, age) =>
  adviceOn(played(game, age), game.party()).map(({ kind, name }) => `${kind} ${name}`.trim());

describe("a session", () => {
  const idsOf = (game, ages) =>
    sessionIn([...game.cards.values()].map((card, index) => ({ card, age: ages[index] })).reverse()).map(
      ({ card }) => card.id,
    );

  test("begins at the latest deal", () => {
    const game = newGame();
    game.play(GM, rolls("Kit", "pilot"), 0);
    const cards = [game.play(GM, { type: "startSession" }), game.play(GM, rolls("Kit", "pilot"), 0)];
    expect(idsOf(game, [9, 8, 7])).toEqual(cards.map(({ id }) => id));
  });

  test("begins after a night's gap where nobody dealt, and is empty once closed or long over", () => {
    const game = newGame();
    game.play(GM, rolls("Kit", "pilot"), 0);
    const tonight = game.play(GM, rolls("Kit", "pilot"), 0);
    expect(idsOf(game, [1000, 5])).toEqual([tonight.id]);
    expect(idsOf(game, [1000, 999])).toEqual([]);
    game.play(GM, { type: "closeSession", rows: tallyOf(played(game, 0), game.party()) });
    expect(idsOf(game, [3, 2, 1])).toEqual([]);
  });

  test("is tallied from what stands on its cards", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    game.play(GM, { type: "award", heroes: ["Kit", "Dez"], reason: "A reckless plan" });
    game.play(GM, { type: "giveChips", actor: "Kit", amount: 2 });
    game.play(GM, on(game.play(GM, rolls("Kit", "pilot", { plusOne: true }), 0), "reroll", { actor: "Kit" }), 1);
    game.play(GM, on(game.play(GM, rolls("Dez", "pilot", { plusOne: true }), 0), "undo"));
    expect(tallyOf(played(game, 0), game.party())).toMatchObject([
      { earned: 3, spent: 2, left: 6 },
      { earned: 1, spent: 0, left: 6 },
    ]);
  });
});

describe("coaching", () => {
  test("asks for a chip at ten minutes, until one is given", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    expect([advice(game, 9), advice(game, 10)]).toEqual([[], ["noChip"]]);
    game.play(GM, { type: "giveChips", actor: "Kit", amount: 1 });
    expect(advice(game, 10)).toEqual([]);
  });

  test("names whoever has sat on a full pile for half an hour", () => {
    const game = newGame();
    game.play(GM, { type: "award", heroes: ["Kit", "Dez"] });
    game.play(playerOf("Kit"), rolls("Kit", "pilot", { plusOne: true }), 0);
    expect([advice(game, 29), advice(game, 30)]).toEqual([[], ["fullPile Dez"]]);
  });

  test("notices when only Grit has been hurt", () => {
    const game = newGame();
    game.hit("Voss", "Kit", 1);
    game.hit("Voss", "Kit", 1);
    expect(advice(game, 0)).toEqual([]);
    game.hit("Voss", "Dez", 1);
    expect(advice(game, 0)).toEqual(["onlyGrit"]);
    game.hit("Voss", "Dez", 1, "deceit");
    expect(advice(game, 0)).toEqual([]);
  });

  test("a hero is overdue after a quarter of an hour, or after three rolls by others", () => {
    const game = newGame();
    game.play(GM, rolls("Dez", "pilot"), 0);
    expect([14, 15].map((age) => spotlightOn("Dez", played(game, age), 2).quiet)).toEqual([false, true]);
    for (let roll = 0; roll < 3; roll++) game.play(GM, rolls("Kit", "pilot"), 0);
    expect(["Kit", "Dez"].map((name) => spotlightOn(name, played(game, 1), 2).quiet)).toEqual([false, true]);
  });
});

describe("undoing a recovery", () => {
  test("brings back the damage, the Setups and the open cards, and keeps a later hit", () => {
    const game = newGame();
    const hit = game.hit("Voss", "Kit", 3);
    game.giveSetup("Kit", "Smoke");
    const rest = game.play(GM, { type: "endScene" });
    game.hit("Voss", "Kit", 1);
    expect([game.grit("Kit"), game.setups("Kit"), game.refusal(GM, on(hit, "undo"))]).toEqual([3, [], "cardClosed"]);
    game.play(GM, on(rest, "undo"));
    expect([game.grit("Kit"), game.setups("Kit"), game.refusal(GM, on(hit, "undo"))]).toEqual([
      1,
      ["Smoke"],
      "accepted",
    ]);
  });

  test("does not ask a broken hero for a second bad choice", () => {
    const game = newGame();
    game.hit("Voss", "Dez", 3, "deceit");
    game.play(GM, { type: "noteFall", actor: "Dez" });
    game.play(GM, on(game.play(GM, { type: "endAct" }), "undo"));
    expect([game.resolve("Dez"), game.refusal(GM, { type: "noteFall", actor: "Dez" })]).toEqual([0, "alreadyDone"]);
  });

  test("leaves nothing that outlives the next scene's end, and is too late after it", () => {
    const game = newGame();
    const rest = game.play(GM, { type: "endScene" });
    const between = game.play(GM, rolls("Kit", "pilot"), 0);
    game.play(GM, on(rest, "undo"));
    const second = game.play(GM, { type: "endScene" });
    expect(game.refusal(GM, on(between, "undo"))).toBe("cardClosed");
    game.play(GM, { type: "endScene" });
    expect(game.refusal(GM, on(second, "undo"))).toBe("cardClosed");
  });
});
