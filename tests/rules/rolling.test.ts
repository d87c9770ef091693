import { beforeEach, describe, expect, test } from "vitest";
import { ladderWord } from "../../src/rules/rolls/ladder";
import { outcomeOn } from "../../src/rules/rolls/roll-card";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { Game, GM, hero, mooks, playerOf } from "./game";

const KIT = playerOf("Kit");
const overcome = (fields = {}) => ({ type: "roll", action: "overcome", actor: "Kit", skill: "pilot", ...fields });
const reroll = (card, actor = "Kit") => ({ type: "reroll", card: card.id, actor });
let game;

beforeEach(() => {
  game = new Game(hero("Kit", { pilot: 4, athletics: 3 }), hero("Dez"), mooks("Gunmen", 4, { armed: true }));
});

describe("a roll", () => {
  test("Pilot +4 with + − 0 + is +5, Superb", () => {
    const total = totalOf(game.play(KIT, overcome(), [1, -1, 0, 1]).roll);
    expect([total, ladderWord(total)]).toEqual([5, "superb"]);
  });

  test("a blank skill rolls at +0", () => {
    expect(totalOf(game.play(KIT, overcome({ skill: "lore" }), 2).roll)).toBe(2);
  });

  test("has no outcome until the GM, and nobody else, names a difficulty", () => {
    const card = game.play(KIT, overcome(), 0);
    const name = (difficulty) => ({ type: "setDifficulty", card: card.id, difficulty });
    expect(outcomeOn(card)).toBeNull();
    expect(game.refusal(KIT, name(1))).toBe("gmOnly");
    expect([5, 4, 0, null].map((difficulty) => outcomeOn(game.play(GM, name(difficulty))))).toEqual([
      "failure",
      "tie",
      "style",
      null,
    ]);
  });

  test.each([
    [{ skill: "cooking" }, "unknownSkill"],
    [{ skill: "constructor" }, "unknownSkill"],
    [{ skill: "pressure" }, "unknownSkill"],
    [{ actor: "Nobody" }, "characterGone"],
    [{ actor: "Dez" }, "notYours"],
    [{ action: "dance" }, "unknownChoice"],
    [{ difficulty: "hard" }, "notAWholeNumber"],
    [{ difficulty: 2.5 }, "notAWholeNumber"],
    [{ modifier: 1e9 }, "notAWholeNumber"],
    [{ type: "toString" }, "unknownCommand"],
  ])("%j is refused before any dice are asked for", (fields, reason) => {
    expect(game.refusal(KIT, overcome(fields))).toBe(reason);
  });
});

describe("chips", () => {
  test("a roll may take one +1 and one reroll, which keeps every bonus and stands even when worse", () => {
    const card = game.play(KIT, overcome({ plusOne: true, modifier: -2 }), 2);
    expect([totalOf(card.roll), game.chips("Kit")]).toEqual([5, 4]);
    expect([totalOf(game.play(KIT, reroll(card), -3).roll), game.chips("Kit")]).toEqual([0, 3]);
    expect(game.refusal(KIT, reroll(card))).toBe("alreadyRerolled");
  });

  test("nothing is bought from an empty pile, or by the opposition", () => {
    game.edit("Kit", { chips: 1 });
    const card = game.play(KIT, overcome({ plusOne: true }), 0);
    expect(game.refusal(KIT, reroll(card))).toBe("noChips");
    expect(game.refusal(KIT, overcome({ plusOne: true }))).toBe("noChips");
    expect(game.refusal(GM, overcome({ actor: "Gunmen", plusOne: true }))).toBe("onlyHeroesHaveChips");
    expect(game.refusal(GM, reroll(game.play(GM, overcome({ actor: "Gunmen" }), 0), "Gunmen"))).toBe(
      "onlyHeroesHaveChips",
    );
  });

  test("a reroll stays on offer through defenses, until the hero's next action roll", () => {
    const card = game.play(KIT, overcome(), 0);
    const defense = game.hit("Gunmen", "Kit", 1);
    game.play(KIT, overcome({ action: "defend" }), 0);
    expect([game.refusal(KIT, reroll(card)), game.refusal(KIT, reroll(defense))]).toEqual(["needsDice", "needsDice"]);
    game.play(KIT, overcome(), 0);
    expect([game.refusal(KIT, reroll(card)), game.refusal(KIT, reroll(defense))]).toEqual([
      "rerollLapsed",
      "rerollLapsed",
    ]);
  });

  test.each(["close", "endScene", "endAct"])("%s ends the offer of a reroll", (type) => {
    const card = game.play(KIT, overcome(), 0);
    game.play(GM, { type, card: card.id });
    expect(game.refusal(KIT, reroll(card))).toBe("cardClosed");
  });

  test("a reroll is its owner's; the GM steps in only where no player can", () => {
    const card = game.play(KIT, overcome(), 0);
    expect(game.refusal(playerOf("Dez"), reroll(card))).toBe("notYours");
    expect(game.refusal(playerOf("Dez"), reroll(card, "Dez"))).toBe("notOnCard");
    expect(game.refusal(GM, reroll(card))).toBe("needsDice");
    game.connected = [KIT];
    expect(game.refusal(GM, reroll(card))).toBe("playersReroll");
    const blindfolded = { ...KIT, sees: () => false };
    game.connected = [blindfolded];
    expect([game.refusal(blindfolded, reroll(card)), game.refusal(GM, reroll(card))]).toEqual([
      "diceUnseen",
      "needsDice",
    ]);
  });

  test("a reroll chosen against a difficulty that has since changed is refused", () => {
    const card = game.play(KIT, overcome({ difficulty: 6 }), 0);
    game.play(GM, { type: "setDifficulty", card: card.id, difficulty: 2 });
    expect(game.refusal(KIT, { ...reroll(card), revision: card.revision })).toBe("cardChanged");
  });

  test("only the GM gives them; a pile has no top, and cannot go below nothing", () => {
    const give = (amount) => ({ type: "giveChips", actor: "Kit", amount });
    expect(game.refusal(KIT, give(1))).toBe("onlyGMGivesChips");
    game.play(GM, give(40));
    expect(game.chips("Kit")).toBe(45);
    expect(game.refusal(GM, give(-46))).toBe("tooFewChips");
  });

  test("starting a session sets every pile to five", () => {
    game.edit("Kit", { chips: 9 });
    game.edit("Dez", { chips: 0 });
    expect(game.refusal(KIT, { type: "startSession" })).toBe("gmOnly");
    game.play(GM, { type: "startSession" });
    expect([game.chips("Kit"), game.chips("Dez")]).toEqual([5, 5]);
  });
});
