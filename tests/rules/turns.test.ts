import { beforeEach, describe, expect, test } from "vitest";
import { actionsPerRound } from "../../src/rules/characters/character";
import { upNow, winnerOf } from "../../src/rules/scenes/turns";
import { antagonist, Game, GM, hero, horror, mooks, on, playerOf, pressure, rolls } from "./game";

const KIT = playerOf("Kit");
const DEZ = playerOf("Dez");
const EVERYONE = ["Kit", "Dez", "Toughs", "Voss", "Idol", "Hum"];
const turn = (type, actor, round = 1) => ({ type, actor, round });
const up = () => upNow(game.combat, game).map(({ name }) => name);
const drop = (uuid) => game.edit(uuid, { grit: { ...game.character(uuid).grit, value: 0 } });
let game;

beforeEach(() => {
  game = new Game(
    hero("Kit"),
    hero("Dez"),
    mooks("Toughs", 6),
    antagonist("Voss", {}),
    horror("Idol", {}),
    pressure("Hum", 4),
  );
  game.startFight();
});

describe("a round", () => {
  test("has the heroes in any order, then the enemies, as soon as a plain player ends the last turn", () => {
    expect(up()).toEqual(["Kit", "Dez"]);
    game.play(DEZ, rolls("Dez", "lore"), 0);
    expect([game.phase(), up()]).toEqual(["heroes", ["Kit"]]);
    game.play(KIT, turn("endTurn", "Kit"));
    expect([game.phase(), up()]).toEqual(["enemies", ["Toughs", "Voss", "Idol", "Hum"]]);
  });

  test("finds every kind of combatant ready again", () => {
    for (let round = 1; round <= 4; round++) {
      expect([game.waiting(), game.phase()]).toEqual([EVERYONE, "heroes"]);
      game.play(KIT, { type: "fullDefense", actor: "Kit" });
      game.play(DEZ, turn("endTurn", "Dez", round));
      for (const enemy of ["Toughs", "Toughs", "Voss", "Idol"]) game.attack(enemy, "shoot", "Kit", 0);
      game.attack("Hum", "pressure", ["Kit", "Dez"], 0);
      expect(game.waiting()).toEqual([]);
      game.nextRound();
    }
  });

  test("does not wait for a hero who is out or benched", () => {
    drop("Kit");
    game.edit("Dez", { benched: true });
    expect(game.phase()).toBe("enemies");
  });

  test("can be passed to the enemies early, for that round only, and taken back", () => {
    const cut = (value) => game.play(GM, { type: "cutShort", fight: "fight", round: 1, cut: value });
    const phases = [true, false, true].map((value) => [cut(value), game.phase()][1]);
    game.nextRound();
    expect([...phases, game.phase()]).toEqual(["enemies", "heroes", "enemies", "heroes"]);
  });
});

describe("a turn", () => {
  test.each(["overcome", "attack", "setup", "contest"])("is used by %s, and not by the answer to it", (action) => {
    const card = game.play(KIT, rolls("Kit", "shoot", { action, targets: ["Voss"] }), 0, 0);
    expect(game.waiting()).toEqual(EVERYONE.slice(1));
    game.play(GM, on(card, "undo"));
    expect(game.waiting()).toEqual(EVERYONE);
  });

  test("is never used by defending, however often", () => {
    game.hit("Voss", "Kit", 0);
    game.hit("Idol", "Kit", 0);
    game.play(KIT, rolls("Kit", "nerve", { action: "defend" }), 0);
    expect(up()).toEqual(["Kit", "Dez"]);
  });

  test("can be unmarked, and a reroll does not mark it again", () => {
    const card = game.play(KIT, rolls("Kit", "lore"), 0);
    expect(game.refusal(KIT, turn("endTurn", "Kit"))).toBe("turnUsed");
    game.play(KIT, turn("unmarkTurn", "Kit"));
    game.play(KIT, on(card, "reroll", { actor: "Kit" }), 0);
    expect([game.waiting(), game.refusal(KIT, turn("unmarkTurn", "Kit"))]).toEqual([EVERYONE, "turnNotUsed"]);
  });

  test("is not given back by undoing a roll of the round before", () => {
    const card = game.play(KIT, rolls("Kit", "lore"), 0);
    game.nextRound();
    game.play(KIT, rolls("Kit", "lore"), 0);
    game.play(GM, on(card, "undo"));
    expect(up()).toEqual(["Dez"]);
  });

  test("is not touched by a press meant for the round before, or outside a fight", () => {
    game.nextRound();
    const late = [
      turn("endTurn", "Kit"),
      turn("unmarkTurn", "Kit"),
      { type: "cutShort", fight: "fight", round: 1, cut: true },
    ];
    expect(late.map((command) => game.refusal(GM, command))).toEqual(Array(3).fill("roundOver"));
    game.combat = undefined;
    expect(late.map((command) => game.refusal(GM, command))).toEqual(Array(3).fill("notInFight"));
  });

  test("is not counted while no GM is connected", () => {
    game.refereed = false;
    game.play(KIT, rolls("Kit", "lore"), 0);
    expect(game.waiting()).toEqual(EVERYONE);
  });
});

describe("a mook group", () => {
  test("acts once for every four heads standing, rounded up", () => {
    const actions = (value) => actionsPerRound(mooks("", 9, { grit: { value, max: 9 } }));
    expect([0, 1, 4, 5, 6, 8, 9].map(actions)).toEqual([0, 1, 1, 2, 2, 2, 3]);
  });

  test("of six has a second action, and loses it when thinned to four", () => {
    game.attack("Toughs", "shoot", "Kit", 0);
    expect(game.waiting()).toContain("Toughs");
    game.attack("Dez", "shoot", "Toughs", 4, 0);
    expect([game.grit("Toughs"), game.waiting().includes("Toughs")]).toEqual([4, false]);
  });

  test("gives up all its actions with its turn", () => {
    game.play(GM, turn("endTurn", "Toughs"));
    expect(game.waiting()).not.toContain("Toughs");
  });
});

describe("the fight", () => {
  test.each([
    [["Toughs", "Voss"], "heroes"],
    [["Kit", "Dez"], "enemies"],
  ])("ends when %j are out", ([first, last], winner) => {
    game.startFight(["Kit", "Dez", "Toughs", "Voss"]);
    drop(first);
    expect(winnerOf(game.combat, game)).toBeNull();
    drop(last);
    expect(winnerOf(game.combat, game)).toBe(winner);
  });

  test("goes on against a pressure, or a villain who has only broken", () => {
    game.edit("Voss", { resolve: { value: 0, max: 5 } });
    const winner = (enemy) => winnerOf({ ...game.combat, members: ["Kit", enemy] }, game);
    expect(["Hum", "Voss"].map(winner)).toEqual([null, null]);
  });
});
