import { beforeEach, describe, expect, test } from "vitest";
import { outcomeOn } from "../../src/rules/rolls/roll-card";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const CORDELIA = playerOf("Cordelia");
const setup = (fields = {}) => rolls("Kit", "pilot", { action: "setup", name: "Smoke", difficulty: 2, ...fields });
const give = (card, holder = "Cordelia") => on(card, "nameBeneficiary", { holder });
const climb = (fields = {}) => rolls("Cordelia", "athletics", fields);
let game;

/** Kit makes "Smoke" with a total of +4, and gives it to Cordelia. */
function smoke() {
  return game.play(KIT, give(game.play(KIT, setup(), 0)));
}

beforeEach(() => {
  game = new Game(
    hero("Kit", { pilot: 4 }),
    hero("Cordelia", { athletics: 3 }),
    antagonist("Voss", { shoot: 3, nerve: 3 }),
  );
});

describe("making one", () => {
  test("at Fair with a total of +4 is a success, and Cordelia holds a +2 until she uses it", () => {
    const card = smoke();
    expect([totalOf(card.roll), outcomeOn(card), game.setups("Kit")]).toEqual([4, "success", []]);
    expect([totalOf(game.play(CORDELIA, climb(), 0).roll), game.setups("Cordelia")]).toEqual([3, ["Smoke"]]);
    expect([totalOf(game.play(CORDELIA, climb({ setup: card.id }), 0).roll), game.setups("Cordelia")]).toEqual([5, []]);
    expect(game.refusal(CORDELIA, climb({ setup: card.id }))).toBe("setupGone");
  });

  test("a tie counts; a failure, or a roll with no difficulty yet, does not", () => {
    game.play(KIT, give(game.play(KIT, setup(), -2), "Kit"));
    expect(game.setups("Kit")).toEqual(["Smoke"]);
    expect(game.refusal(KIT, give(game.play(KIT, setup(), -3)))).toBe("noSetupMade");
    expect(game.refusal(KIT, give(game.play(KIT, setup({ difficulty: null }), 4)))).toBe("noSetupMade");
  });

  test.each([
    [true, "accepted"],
    [false, "noSetupMade"],
  ])("a failure grants it only when bought: cost taken is %s", (take, result) => {
    const offered = game.play(GM, on(game.play(KIT, setup(), -4), "offerCost", { text: "The engine coughs" }));
    expect(game.refusal(KIT, give(offered))).toBe("noSetupMade");
    expect(game.refusal(KIT, give(game.play(KIT, on(offered, "answerCost", { take }))))).toBe(result);
    expect(game.setups("Cordelia")).toEqual(take ? ["Smoke"] : []);
  });

  test.each([
    [0, "success"],
    [1, "tie"],
    [2, "failure"],
  ])("against Defend dice of %i it is a harmless %s", (defense, outcome) => {
    const card = game.play(KIT, setup({ targets: ["Voss"], difficulty: 8 }), 0, defense);
    expect([outcomeOn(card), game.grit("Voss"), game.resolve("Voss")]).toEqual([outcome, 5, 5]);
  });

  test("the roller names one ally, once; only the GM may name the other side", () => {
    const card = game.play(KIT, setup(), 0);
    expect(game.refusal(CORDELIA, give(card))).toBe("notYours");
    expect(game.refusal(KIT, give(card, "Voss"))).toBe("notAnAlly");
    game.play(GM, give(card, "Voss"));
    expect([game.refusal(KIT, give(card)), game.setups("Voss"), game.setups("Cordelia")]).toEqual([
      "setupGiven",
      ["Smoke"],
      [],
    ]);
  });

  test("it must have a name by the time that it is given", () => {
    const card = game.play(KIT, setup({ name: " " }), 0);
    expect(game.refusal(KIT, give(card))).toBe("noText");
    game.play(KIT, { ...give(card), name: "Low sun" });
    expect(game.setups("Cordelia")).toEqual(["Low sun"]);
  });

  test("a name that is not text is refused", () => {
    expect(game.refusal(KIT, setup({ name: 7 }))).toBe("noText");
  });

  test("the GM hands one out and takes one away", () => {
    const remove = { type: "removeSetup", actor: "Kit", setup: game.giveSetup("Kit", "Cover") };
    expect(game.setups("Kit")).toEqual(["Cover"]);
    game.play(GM, remove);
    expect([game.setups("Kit"), game.refusal(GM, remove)]).toEqual([[], "setupGone"]);
  });
});

describe("using one", () => {
  test("a character may hold several, and a roll takes one", () => {
    const ids = [smoke().id, game.giveSetup("Cordelia", "Rope")];
    expect(game.setups("Cordelia")).toEqual(["Smoke", "Rope"]);
    expect(game.refusal(CORDELIA, climb({ setup: ids }))).toBe("setupGone");
    expect([totalOf(game.play(CORDELIA, climb({ setup: ids[1] }), 0).roll), game.setups("Cordelia")]).toEqual([
      5,
      ["Smoke"],
    ]);
  });

  test("it is its holder's alone", () => {
    expect(game.refusal(KIT, rolls("Kit", "pilot", { setup: smoke().id }))).toBe("setupGone");
  });

  test("it helps one defense, not two", () => {
    const { id } = smoke();
    const [first, second] = [1, 2].map(() => game.attack("Voss", "shoot", "Cordelia", 2));
    const defend = (card) => on(card, "defend", { actor: "Cordelia", skill: "athletics", setup: id });
    game.play(CORDELIA, defend(first), 0);
    expect([game.grit("Cordelia"), game.refusal(CORDELIA, defend(second))]).toEqual([4, "setupGone"]);
  });
});

describe("lapsing", () => {
  test.each([
    ["rolled", smoke],
    ["handed out", () => game.giveSetup("Cordelia", "Smoke")],
  ])("one %s in a fight lasts to the end of the following round", (_how, make) => {
    game.startFight();
    make();
    game.nextRound();
    expect(game.setups("Cordelia")).toEqual(["Smoke"]);
    game.nextRound();
    expect(game.setups("Cordelia")).toEqual([]);
  });

  test("one made in a fight ends with that fight, and one made before it does not", () => {
    game.giveSetup("Cordelia", "Rope");
    game.startFight();
    for (let round = 0; round < 5; round++) game.nextRound();
    const { id } = smoke();
    game.combat = undefined;
    expect([game.setups("Cordelia"), game.refusal(CORDELIA, climb({ setup: id }))]).toEqual([["Rope"], "setupGone"]);
  });

  test.each(["endScene", "endAct"])("%s ends every one", (type) => {
    smoke();
    game.giveSetup("Voss", "Hostage");
    game.play(GM, { type });
    expect([game.setups("Cordelia"), game.setups("Voss")]).toEqual([[], []]);
  });
});

describe("rerolls and undo", () => {
  test.each([
    [-2, ["Smoke"]],
    [-3, []],
  ])("a reroll to dice of %i leaves %j", (total, held) => {
    game.play(KIT, on(smoke(), "reroll", { actor: "Kit" }), total);
    expect(game.setups("Cordelia")).toEqual(held);
  });

  test("a hero who rerolls their defense takes a villain's Setup away", () => {
    const card = game.play(GM, rolls("Voss", "shoot", { action: "setup", name: "Pinned", targets: ["Cordelia"] }), 1);
    game.play(CORDELIA, on(card, "defend", { actor: "Cordelia", skill: "athletics" }), 0);
    game.play(GM, give(card, "Voss"));
    expect(game.setups("Voss")).toEqual(["Pinned"]);
    game.play(CORDELIA, on(card, "reroll", { actor: "Cordelia" }), 2);
    expect(game.setups("Voss")).toEqual([]);
  });

  test("undoing the roll that used it gives it back, and undoing the roll that made it takes it", () => {
    const made = smoke();
    game.play(GM, on(game.play(CORDELIA, climb({ setup: made.id }), 0), "undo"));
    expect(game.setups("Cordelia")).toEqual(["Smoke"]);
    game.play(GM, on(made, "undo"));
    expect(game.setups("Cordelia")).toEqual([]);
  });

  test("once taken away, it does not come back with the roll that used it", () => {
    const made = smoke();
    const used = game.play(CORDELIA, climb({ setup: made.id }), 0);
    game.play(GM, on(made, "undo"));
    game.play(GM, on(used, "undo"));
    expect(game.setups("Cordelia")).toEqual([]);
  });

  test("one that was used stays used when its roll fails and is then bought", () => {
    const made = smoke();
    const used = game.play(CORDELIA, climb({ setup: made.id }), 0);
    const failed = game.play(KIT, on(made, "reroll", { actor: "Kit" }), -4);
    game.play(KIT, on(game.play(GM, on(failed, "offerCost", { text: "Seen" })), "answerCost", { take: true }));
    expect(game.setups("Cordelia")).toEqual([]);
    game.play(GM, on(used, "undo"));
    expect(game.setups("Cordelia")).toEqual(["Smoke"]);
  });
});

test("an enemy who holds a Setup waits for the GM to defend, and defends by themselves once it is used", () => {
  game = new Game(hero("Kit", { shoot: 2 }), antagonist("Voss", {}));
  const cover = game.giveSetup("Voss", "Crates");
  const card = game.attack("Kit", "shoot", "Voss", 0);
  expect(card.answers[0].roll).toBeNull();
  game.play(GM, on(card, "defend", { actor: "Voss", skill: "athletics", setup: cover }), 0);
  expect(game.grit("Voss")).toBe(5);
  game.attack("Kit", "shoot", "Voss", 0, 0);
  expect(game.grit("Voss")).toBe(3);
});
