import { beforeEach, describe, expect, test } from "vitest";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { antagonist, Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const LIANG = playerOf("Liang");
const use = (id, fields = {}) => ({ type: "useKnack", actor: "Liang", knack: id, ...fields });
const ASK = use("Read About This", { question: "Who built it?" });
const answer = (card, text = "Nobody living.") => on(card, "answerQuestion", { text });
const facts = () => [...game.facts.values()].filter(Boolean);
let game;

beforeEach(() => {
  const knacks = [
    knack("Polyglot", "always"),
    knack("Just the Tool", "spend"),
    knack("Read About This", "spend", { question: true }),
    knack("Epigrapher", "bonus", { skill: "lore" }),
    knack("Archivist", "bonus", { skill: "lore" }),
    knack("Unflappable", "bonus", { skill: "nerve" }),
  ];
  game = new Game(
    hero("Liang", { lore: 4 }, { knacks }),
    antagonist("Voss", { deceit: 3 }, { knacks: [knack("Trapdoor", "spend")] }),
  );
});

describe("the three shapes", () => {
  test("always is free, and spend 1 costs a chip that undo returns; neither rolls", () => {
    game.play(LIANG, use("Polyglot"));
    expect(game.chips("Liang")).toBe(5);
    const card = game.play(LIANG, use("Just the Tool"));
    expect(game.chips("Liang")).toBe(4);
    game.play(GM, on(card, "undo"));
    expect(game.chips("Liang")).toBe(5);
  });

  test("an empty pile stops only spend 1, and the opposition pays nothing", () => {
    game.edit("Liang", { chips: 0 });
    const results = ["Just the Tool", "Polyglot", "Flight"].map((id) => game.refusal(LIANG, use(id)));
    expect(results).toEqual(["noChips", "accepted", "noSuchKnack"]);
    expect(game.attempt(GM, use("Trapdoor", { actor: "Voss" }))).toMatchObject({ kind: "accepted", effects: [] });
  });

  test("+2 adds to its own skill, free and as often as the player says that it applies", () => {
    const total = (fields) => totalOf(game.play(LIANG, rolls("Liang", "lore", fields), 0).roll);
    expect([total({}), total({ knack: "Epigrapher" }), total({ knack: "Epigrapher" }), game.chips("Liang")]).toEqual([
      4, 6, 6, 5,
    ]);
    expect(game.refusal(LIANG, rolls("Liang", "shoot", { knack: "Epigrapher" }))).toBe("knackDoesNotApply");
    expect(game.refusal(LIANG, rolls("Liang", "lore", { knack: "Polyglot" }))).toBe("knackDoesNotApply");
    expect(game.refusal(LIANG, use("Epigrapher"))).toBe("knackNeedsRoll");
  });

  test("a roll takes one +2 Knack, which combines with a Setup", () => {
    expect(game.refusal(LIANG, rolls("Liang", "lore", { knack: ["Epigrapher", "Archivist"] }))).toBe(
      "knackDoesNotApply",
    );
    const setup = game.giveSetup("Liang", "Rubbing");
    expect(totalOf(game.play(LIANG, rolls("Liang", "lore", { knack: "Archivist", setup }), 0).roll)).toBe(8);
  });

  test("a +2 Knack helps a defense", () => {
    const card = game.attack("Voss", "deceit", "Liang", 0);
    game.play(LIANG, on(card, "defend", { actor: "Liang", skill: "nerve", knack: "Unflappable" }), 0);
    expect(game.resolve("Liang")).toBe(3 - 1);
  });
});

describe("a question", () => {
  test("is paid for when asked, and written down once when answered", () => {
    const card = game.play(LIANG, ASK);
    expect([game.chips("Liang"), facts()]).toEqual([4, []]);
    game.play(GM, answer(card));
    expect(game.refusal(GM, answer(card, "Somebody."))).toBe("alreadyDone");
    expect(facts()).toMatchObject([
      { asker: "Liang", knack: "Read About This", question: "Who built it?", answer: "Nobody living." },
    ]);
    expect(game.chips("Liang")).toBe(4);
  });

  test("costs nothing if it is blank, and takes no blank answer", () => {
    expect([game.refusal(LIANG, { ...ASK, question: " " }), game.chips("Liang")]).toEqual(["noText", 5]);
    expect(game.refusal(GM, answer(game.play(LIANG, ASK), ""))).toBe("noText");
  });

  test("is still owed its answer after the scene", () => {
    const card = game.play(LIANG, ASK);
    game.play(GM, { type: "endScene" });
    game.play(GM, answer(card));
    expect(facts()).toHaveLength(1);
  });

  test("when undone returns the chip and strikes the fact", () => {
    const card = game.play(GM, answer(game.play(LIANG, ASK)));
    game.play(GM, on(card, "undo"));
    expect([game.chips("Liang"), facts(), game.refusal(GM, answer(card))]).toEqual([5, [], "cardUndone"]);
  });
});

test("a ritual is refused without a casting Knack, though anyone may roll Occult", () => {
  const ritual = { type: "workRitual", actor: "Liang" };
  expect([game.refusal(LIANG, ritual), game.refusal(GM, ritual)]).toEqual(["cannotCast", "cannotCast"]);
  expect(game.refusal(LIANG, rolls("Liang", "occult"))).toBe("needsDice");
  game.edit("Liang", { knacks: [knack("Old Rites", "spend", { casting: true })] });
  expect([game.play(LIANG, ritual).knack.name, game.chips("Liang")]).toEqual(["Old Rites", 4]);
});
