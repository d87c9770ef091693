import { beforeEach, expect, test } from "vitest";
import { rollAnswering } from "../../src/rules/characters/history";
import { outcomeOn } from "../../src/rules/rolls/roll-card";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { Game, GM, hero, on, playerOf, rolls } from "./game";

const KIT = playerOf("Kit");
const ask = (terms = {}) => ({ type: "requestRoll", heroes: ["Kit", "Dez"], skill: "pilot", difficulty: 2, ...terms });
const answer = (card, actor, fields = {}) => [playerOf(actor), on(card, "answerRequest", { actor, ...fields })];
let game;

beforeEach(() => {
  game = new Game(hero("Kit", { pilot: 4, charm: 1 }), hero("Dez"), hero("Opal"));
});

test.each([
  [{ difficulty: 2 }, [2, 2], ["success", "failure"]],
  [{ difficulty: -1, relative: true }, [3, -1], ["success", "success"]],
  [{ difficulty: 0, relative: true }, [4, 0], ["tie", "tie"]],
  [{ difficulty: 2, relative: true }, [6, 2], ["failure", "failure"]],
  [{ difficulty: null, relative: true }, [null, null], [null, null]],
])("%j sets Pilot +4 and a blank Pilot against %j", (terms, difficulties, outcomes) => {
  const card = game.play(GM, ask(terms));
  const answers = ["Kit", "Dez"].map((actor) => game.play(...answer(card, actor), 0));
  expect([answers.map(({ difficulty }) => difficulty), answers.map(outcomeOn)]).toEqual([difficulties, outcomes]);
});

test("the hero chooses the skill only where the GM has named none", () => {
  const rolled = (terms) =>
    game.play(...answer(game.play(GM, ask({ relative: true, ...terms })), "Kit", { skill: "charm" }), 0);
  expect(rolled({})).toMatchObject({ roll: { skill: "pilot" }, difficulty: 6 });
  expect(rolled({ skill: "" })).toMatchObject({ roll: { skill: "charm" }, difficulty: 3 });
});

test("a chip and a Setup raise the total, and not a relative difficulty", () => {
  const extras = { plusOne: true, setup: game.giveSetup("Kit", "Tailwind") };
  const card = game.play(...answer(game.play(GM, ask({ relative: true })), "Kit", extras), 0);
  expect([totalOf(card.roll), card.difficulty, game.chips("Kit")]).toEqual([7, 6, 4]);
});

test("each hero who was asked answers once, and again only after an undo", () => {
  const card = game.play(GM, ask());
  const first = game.play(...answer(card, "Kit"), 0);
  expect(["Kit", "Dez", "Opal"].map((actor) => game.refusal(...answer(card, actor)))).toEqual([
    "alreadyRolled",
    "needsDice",
    "notOnCard",
  ]);
  game.play(GM, on(first, "undo"));
  expect(game.refusal(...answer(card, "Kit"))).toBe("needsDice");
});

test("an ordinary roll answers a request only on the GM's terms", () => {
  const { id: prompt } = game.play(GM, ask());
  const refusal = (fields) => game.refusal(KIT, rolls("Kit", "pilot", { prompt, difficulty: 2, ...fields }));
  expect([{ difficulty: -2 }, { skill: "charm" }, { action: "setup" }].map(refusal)).toEqual(
    Array(3).fill("cardChanged"),
  );
  game.edit("Opal", { skills: { pilot: 1 } });
  const helped = game.play(KIT, rolls("Kit", "pilot", { prompt, difficulty: 2, helpers: ["Opal"] }), 0);
  expect([totalOf(helped.roll), rollAnswering(prompt, game.character("Kit")).id]).toEqual([5, helped.id]);
  expect(game.refusal(playerOf("Opal"), rolls("Opal", "pilot", { prompt, difficulty: 2 }))).toBe("notOnCard");
});

test.each(["close", "endScene"])("%s ends a request", (type) => {
  const card = game.play(GM, ask());
  game.play(GM, on(card, type));
  expect(game.refusal(...answer(card, "Kit"))).toBe("cardClosed");
});

test.each([
  [{ heroes: [] }, "nobodyAsked"],
  [{ heroes: ["Nobody"] }, "characterGone"],
  [{ skill: "cooking" }, "unknownSkill"],
  [{ difficulty: "hard" }, "notAWholeNumber"],
])("%j is refused", (terms, reason) => {
  expect(game.refusal(GM, ask(terms))).toBe(reason);
});

test.each([
  [{}, {}, ["Dez", "Opal"]],
  [{ reaction: true }, {}, ["Kit", "Dez", "Opal"]],
  [{ reaction: true }, { helpers: ["Opal"] }, ["Dez"]],
])("in a fight, %j answered with %j leaves %j to act", (terms, fields, waiting) => {
  game.edit("Opal", { skills: { pilot: 1 } });
  game.startFight();
  game.play(...answer(game.play(GM, ask(terms)), "Kit", fields), 0);
  expect(game.waiting()).toEqual(waiting);
});

test("a hero who has given their turn to full defense keeps it through a requested roll, which can be rerolled", () => {
  game.startFight();
  game.play(KIT, { type: "fullDefense", actor: "Kit" });
  const card = game.play(...answer(game.play(GM, ask()), "Kit"), 0);
  game.play(KIT, on(card, "reroll", { actor: "Kit" }), 1);
  expect([game.guarding("Kit"), game.chips("Kit")]).toEqual([true, 4]);
});
