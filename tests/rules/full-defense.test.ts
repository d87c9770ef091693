import { beforeEach, describe, expect, test } from "vitest";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const guard = (actor = "Kit") => ({ type: "fullDefense", actor });
let game;

/** Kit's total, with blank dice and a blank skill. */
function defenseAgainst(card) {
  const defended = game.play(KIT, on(card, "defend", { actor: "Kit", skill: card.answers[0].skills[0] }), 0);
  return totalOf(defended.answers[0].roll);
}

beforeEach(() => {
  game = new Game(hero("Kit"), hero("Dez"), antagonist("Voss", {}));
});

describe("the +2", () => {
  test("goes on every defense: physical, mental, against a Setup, and rolled alone", () => {
    game.play(KIT, guard());
    const cards = [
      game.attack("Voss", "shoot", "Kit", 0),
      game.attack("Voss", "deceit", "Kit", 0),
      game.play(GM, rolls("Voss", "shoot", { action: "setup", targets: ["Kit"] }), 0),
    ];
    expect(cards.map(defenseAgainst)).toEqual([2, 2, 2]);
    expect([
      totalOf(game.play(KIT, rolls("Kit", "nerve", { action: "defend" }), 0).roll),
      game.guarding("Kit"),
    ]).toEqual([2, true]);
  });

  test("goes on an automatic defense, and not on a contest", () => {
    game.play(GM, guard("Voss"));
    expect(totalOf(game.attack("Kit", "shoot", "Voss", 0, 0).answers[0].roll)).toBe(2);
    expect(
      totalOf(game.play(KIT, rolls("Kit", "pilot", { action: "contest", targets: ["Voss"] }), 0, 0).answers[0].roll),
    ).toBe(0);
  });

  test("counts as it stood when the attack was rolled", () => {
    game.startFight();
    const before = game.attack("Voss", "shoot", "Kit", 0);
    game.play(KIT, guard());
    const during = game.attack("Voss", "shoot", "Kit", 0);
    expect(defenseAgainst(before)).toBe(0);
    game.nextRound();
    expect([game.guarding("Kit"), defenseAgainst(during)]).toEqual([false, 2]);
  });
});

describe("in a fight", () => {
  beforeEach(() => game.startFight());

  test("it is traded for the turn, once, and undo gives the turn back", () => {
    const card = game.play(KIT, guard());
    expect([game.waiting(), game.refusal(KIT, guard())]).toEqual([["Dez", "Voss"], "alreadyGuarding"]);
    game.play(GM, on(card, "undo"));
    expect([game.waiting(), game.guarding("Kit")]).toEqual([["Kit", "Dez", "Voss"], false]);
    game.play(KIT, rolls("Kit", "lore"), 0);
    expect(game.refusal(KIT, guard())).toBe("turnUsed");
  });

  test("a hero's lasts through the enemies' phase, and ends as the heroes' next begins", () => {
    game.play(KIT, guard());
    game.play(GM, { type: "endTurn", actor: "Dez" });
    expect([game.phase(), game.guarding("Kit")]).toEqual(["enemies", true]);
    game.nextRound();
    expect([game.guarding("Kit"), game.refusal(KIT, guard())]).toEqual([false, "accepted"]);
  });

  test("an enemy's lasts through the heroes' next phase, to their last blow", () => {
    game.play(GM, guard("Voss"));
    game.nextRound();
    game.play(GM, { type: "endTurn", actor: "Dez" });
    expect(totalOf(game.attack("Kit", "shoot", "Voss", 0, 0).answers[0].roll)).toBe(2);
    expect([game.phase(), game.guarding("Voss")]).toEqual(["enemies", false]);
  });

  test.each([true, false])("it ends with the fight: a GM connected is %s", (refereed) => {
    game.refereed = refereed;
    game.play(KIT, guard());
    game.combat = undefined;
    expect(game.guarding("Kit")).toBe(false);
  });

  test("it holds for the round even when taken with no GM connected", () => {
    game.refereed = false;
    const { effects } = game.attempt(KIT, guard());
    expect([effects.map(({ kind }) => kind), game.guarding("Kit")]).toEqual([["hold"], true]);
    game.nextRound();
    expect(game.guarding("Kit")).toBe(false);
  });
});

describe("outside a fight", () => {
  test.each([
    ["the next action roll", () => game.play(KIT, rolls("Kit", "lore"), 0)],
    ["the end of the scene", () => game.play(GM, { type: "endScene" })],
    ["the heroes' first phase of a fight", () => game.startFight()],
  ])("it ends at %s", (_when, end) => {
    game.play(KIT, guard());
    expect(game.guarding("Kit")).toBe(true);
    end();
    expect(game.guarding("Kit")).toBe(false);
  });

  test("the next action roll ends it even when earlier rolls have been undone or cleared from the log", () => {
    const [first] = [1, 2, 3].map(() => game.play(KIT, rolls("Kit", "lore"), 0));
    game.play(KIT, guard());
    game.play(GM, on(first, "undo"));
    game.cards.clear();
    expect(game.guarding("Kit")).toBe(true);
    game.play(KIT, rolls("Kit", "lore"), 0);
    expect(game.guarding("Kit")).toBe(false);
  });

  test("a hero who is out cannot take it", () => {
    game.edit("Kit", { grit: { value: 0, max: 3 } });
    expect(game.refusal(KIT, guard())).toBe("isOut");
  });
});
