import { describe, expect, test } from "vitest";
import { adviceOn, eveningAt, spotlightOn } from "../../src/rules/sessions/evening";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const newGame = () =>
  new Game(hero("Kit", { pilot: 4, physique: 4 }), hero("Dez"), antagonist("Voss", { shoot: 3, deceit: 3 }));

const evening = (game) => eveningAt(game, game.now);
const advice = (game) =>
  adviceOn(evening(game), game.party(), [...game.cards.values()]).map(({ kind, name }) => `${kind} ${name}`.trim());
const isQuiet = (game, name) => spotlightOn(game.character(name), game.party(), evening(game)).quiet;

describe("an evening", () => {
  test("begins at the latest deal", () => {
    const game = newGame();
    game.play(GM, rolls("Kit", "pilot"), 0);
    game.wait(1);
    const dealt = game.now;
    game.play(GM, { type: "startSession" });
    game.wait(1);
    game.play(GM, rolls("Kit", "pilot"), 0);
    expect(evening(game).began).toBe(dealt);
  });

  test("begins after a night's gap where nobody dealt, and is over once closed or long past", () => {
    const game = newGame();
    game.play(GM, rolls("Kit", "pilot"), 0);
    game.wait(1000);
    expect(evening(game)).toBeUndefined();
    game.play(GM, rolls("Kit", "pilot"), 0);
    expect(evening(game).began).toBe(game.now);
    game.play(GM, { type: "closeSession" });
    expect(evening(game)).toBeUndefined();
  });
});

describe("coaching", () => {
  test("asks for a chip at ten minutes, until one is given", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    game.wait(9);
    expect(advice(game)).toEqual([]);
    game.wait(1);
    expect(advice(game)).toEqual(["noChip"]);
    game.play(GM, { type: "giveChips", actor: "Kit", amount: 1 });
    expect(advice(game)).toEqual([]);
  });

  test("names whoever has sat on a full pile for half an hour", () => {
    const game = newGame();
    game.play(GM, { type: "award", heroes: ["Kit", "Dez"] });
    game.wait(29);
    game.play(playerOf("Kit"), rolls("Kit", "pilot", { plusOne: true }), 0);
    expect(advice(game)).toEqual([]);
    game.wait(1);
    expect(advice(game)).toEqual(["fullPile Dez"]);
  });

  test("notices when only Grit has been hurt", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    game.hit("Voss", "Kit", 1);
    game.hit("Voss", "Kit", 1);
    expect(advice(game)).toEqual([]);
    game.hit("Voss", "Dez", 1);
    expect(advice(game)).toEqual(["onlyGrit"]);
    game.hit("Voss", "Dez", 1, "deceit");
    expect(advice(game)).toEqual([]);
  });

  test("a hero is overdue after a quarter of an hour", () => {
    const game = newGame();
    game.play(GM, rolls("Dez", "pilot"), 0);
    game.wait(14);
    expect(isQuiet(game, "Dez")).toBe(false);
    game.wait(1);
    expect(isQuiet(game, "Dez")).toBe(true);
  });

  test("or after three rolls by others", () => {
    const game = newGame();
    game.play(GM, rolls("Dez", "pilot"), 0);
    game.wait(1);
    for (let roll = 0; roll < 3; roll++) game.play(GM, rolls("Kit", "pilot"), 0);
    expect([isQuiet(game, "Kit"), isQuiet(game, "Dez")]).toEqual([false, true]);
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
