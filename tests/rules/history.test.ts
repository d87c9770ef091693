// What play must remember whatever happens to the chat log.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { antagonist, Game, GM, hero, knack, on, playerOf, rolls } from "./game";

const QUESTION = knack("hunch", "spend", { question: true });
const newGame = () =>
  new Game(hero("Kit", { pilot: 4 }, { knacks: [QUESTION] }), hero("Dez"), antagonist("Voss", { shoot: 3 }));
const give = (game, amount) => game.play(GM, { type: "giveChips", actor: "Kit", amount });
const spend = (game) => game.play(GM, rolls("Kit", "pilot", { plusOne: true }), 0);
const close = (game) => game.play(GM, { type: "closeSession" });
const kitsRow = (game) => close(game).rows.find(({ who }) => who.uuid === "Kit");

describe("the tally", () => {
  test("counts what stands, and nothing that was undone", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    game.play(GM, { type: "award", heroes: ["Kit", "Dez"], reason: "A reckless plan" });
    give(game, 2);
    game.play(GM, on(spend(game), "reroll", { actor: "Kit" }), 1);
    game.play(GM, on(game.play(GM, rolls("Dez", "pilot", { plusOne: true }), 0), "undo"));
    expect(close(game).rows).toMatchObject([
      { start: 5, earned: 3, spent: 2, taken: 0, left: 6 },
      { start: 5, earned: 1, spent: 0, taken: 0, left: 6 },
    ]);
  });

  test("outlasts the log", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    give(game, 2);
    for (let chip = 0; chip < 3; chip++) spend(game);
    game.cards.clear();
    expect(kitsRow(game)).toMatchObject({ earned: 2, spent: 3, left: 4 });
  });

  test("shows a chip that the GM took", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    give(game, 1);
    give(game, -1);
    give(game, -1);
    expect(kitsRow(game)).toMatchObject({ start: 5, earned: 1, spent: 0, taken: 2, left: 4 });
  });

  test("counts a reroll of last session's card in this one", () => {
    const game = newGame();
    const old = spend(game);
    close(game);
    game.play(GM, { type: "startSession" });
    game.play(GM, on(old, "reroll", { actor: "Kit" }), 1);
    expect(kitsRow(game)).toMatchObject({ start: 5, earned: 0, spent: 1, left: 4 });
  });

  test("always adds up", () => {
    const latest = (game, back) => [...game.cards.values()].at(-1 - back) ?? {};
    const steps = {
      give: (_game, size) => ({ type: "giveChips", actor: "Kit", amount: size + 1 }),
      take: (_game, size) => ({ type: "giveChips", actor: "Kit", amount: -1 - size }),
      spend: () => rolls("Kit", "pilot", { plusOne: true }),
      reroll: (game, size) => on(latest(game, size), "reroll", { actor: "Kit" }),
      undo: (game, size) => on(latest(game, size), "undo"),
      start: () => ({ type: "startSession" }),
      close: () => ({ type: "closeSession" }),
      edit: (game, size) => game.edit("Kit", { chips: size }),
      clear: (game) => game.cards.clear(),
    };
    const addsUp = (played) => {
      const game = newGame();
      for (const [step, size] of played) {
        const command = steps[step](game, size);
        if (command) game.attempt(GM, command, 0);
      }
      give(game, 1);
      const { start, earned, spent, taken, left } = kitsRow(game);
      expect([start + earned - spent - taken, left]).toEqual([game.chips("Kit"), game.chips("Kit")]);
      expect(Math.min(start, earned, spent, taken)).toBeGreaterThanOrEqual(0);
    };
    const step = fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.nat(3));
    fc.assert(fc.property(fc.array(step, { maxLength: 20, size: "max" }), addsUp), { seed: 1931, numRuns: 200 });
  });

  test("names who closed the session, and can be undone", () => {
    const game = newGame();
    game.play(GM, { type: "startSession" });
    give(game, 2);
    const tally = close(game);
    expect([tally.by, game.refusal(GM, { type: "closeSession" })]).toEqual(["Gamemaster", "noSession"]);
    game.play(GM, on(tally, "undo"));
    expect(kitsRow(game)).toMatchObject({ earned: 2 });
  });
});

describe("when cards are deleted", () => {
  test("a paid question is still open, and is answered once", () => {
    const game = newGame();
    const asked = game.play(playerOf("Kit"), { type: "useKnack", actor: "Kit", knack: "hunch", question: "Who paid?" });
    game.cards.clear();
    const answer = { type: "answerQuestion", card: asked.id, actor: "Kit", text: "The mayor." };
    expect(game.play(GM, answer)).toMatchObject({ question: "Who paid?", answer: "The mayor." });
    expect([game.chips("Kit"), game.facts.size, game.refusal(GM, answer)]).toEqual([4, 1, "cardGone"]);
  });

  test("the roll before the latest does not get its reroll back", () => {
    const game = newGame();
    const earlier = game.play(GM, rolls("Kit", "pilot"), 0);
    game.cards.delete(game.play(GM, rolls("Kit", "pilot"), 0).id);
    expect(game.attempt(GM, on(earlier, "reroll", { actor: "Kit" }), 0).kind).toBe("refused");
  });

  test("a full defense that has ended stays ended", () => {
    const game = newGame();
    game.play(GM, { type: "fullDefense", actor: "Kit" });
    game.play(GM, rolls("Kit", "pilot"), 0);
    game.cards.clear();
    expect(game.guarding("Kit")).toBe(false);
  });
});

test("a character's history is bounded", () => {
  const game = newGame();
  for (let roll = 0; roll < 100; roll++) game.play(GM, rolls("Kit", "pilot"), 0);
  expect([game.character("Kit").history.rolls.length, game.latestAction("Kit")]).toEqual([30, 100]);
});
