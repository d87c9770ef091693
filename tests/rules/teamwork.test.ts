import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { totalOf } from "../../src/rules/rolls/roll-result";
import { willingHelpers } from "../../src/rules/rolls/teamwork";
import { antagonist, Game, GM, hero, on, playerOf, rolls } from "./game";

const OSSIE = playerOf("Ossie");
const heave = (helpers, fields = {}) => rolls("Ossie", "physique", { helpers, ...fields });
const ask = (skill = "physique") => ({ type: "askForHelp", actor: "Ossie", skill });
const offer = (card, actor, helping = true) => [playerOf(actor), on(card, "offerHelp", { actor, helping })];
let game;

beforeEach(() => {
  const helpers = ["Kit", "Dez", "Opal"].map((name) => hero(name, { physique: 1, lore: 1 }));
  game = new Game(hero("Ossie", { physique: 2 }), ...helpers, hero("Liang"), antagonist("Voss", { physique: 3 }));
});

describe("the bonus", () => {
  test("a lead at +2 with three helpers at +1 and one blank gains +2", () => {
    expect(game.refusal(OSSIE, heave(["Kit", "Dez", "Opal", "Liang"]))).toBe("helperUnskilled");
    expect(totalOf(game.play(OSSIE, heave(["Kit", "Dez", "Opal"]), 0).roll)).toBe(2 + 2);
  });

  test("is +1 a helper whatever their rating, up to the lead's own, so a blank lead gains nothing", () => {
    const rated = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 7 });
    const property = fc.property(fc.integer({ min: 0, max: 4 }), rated, (lead, ratings) => {
      const helpers = ratings.map((physique, index) => hero(`Helper ${index}`, { physique }));
      game = new Game(hero("Ossie", { physique: lead }), ...helpers);
      game.startFight();
      const bonus = Math.min(lead, helpers.length);
      expect(totalOf(game.play(OSSIE, heave(helpers.map(({ uuid }) => uuid)), 0).roll)).toBe(lead + bonus);
      expect(game.waiting()).toHaveLength(helpers.length - bonus);
    });
    fc.assert(property, { seed: 1931, numRuns: 100 });
  });

  test("combines with a Setup, and counts a helper once", () => {
    const setup = game.giveSetup("Ossie", "Crowbar");
    expect(totalOf(game.play(OSSIE, heave(["Kit", "Kit"], { setup }), 0).roll)).toBe(2 + 1 + 2);
  });

  test.each([
    ["Ossie", "notAnAlly"],
    ["Voss", "notAnAlly"],
    ["Nobody", "characterGone"],
    ["Dez", "isOut"],
  ])("%s cannot help: %s", (helper, reason) => {
    game.edit("Dez", { grit: { value: 0, max: 3 } });
    expect(game.refusal(OSSIE, heave([helper]))).toBe(reason);
  });
});

describe("in a fight", () => {
  beforeEach(() => game.startFight());

  test("helping uses the turn, except for helpers over the cap; undo gives every turn back", () => {
    const card = game.play(OSSIE, heave(["Kit", "Dez", "Opal"]), 0);
    expect(game.waiting()).toEqual(["Opal", "Liang", "Voss"]);
    expect(game.refusal(playerOf("Opal"), rolls("Opal", "physique", { helpers: ["Kit"] }))).toBe("turnUsed");
    game.play(GM, on(card, "undo"));
    expect(game.waiting()).toHaveLength(6);
  });

  test("an offer uses no turn until the lead rolls, and is void if the helper acts first", () => {
    const asked = game.play(OSSIE, ask());
    game.play(...offer(asked, "Kit"));
    const card = game.play(...offer(asked, "Dez"));
    expect(game.waiting()).toHaveLength(6);
    game.play(playerOf("Dez"), rolls("Dez", "lore"), 0);
    expect(willingHelpers(card, game).map(({ name }) => name)).toEqual(["Kit"]);
    game.play(OSSIE, heave(["Kit"], { prompt: card.id }), 0);
    expect(game.waiting()).toEqual(["Opal", "Liang", "Voss"]);
  });
});

describe("asking for help", () => {
  test("a blank lead is told that it would add nothing", () => {
    expect(game.refusal(OSSIE, ask("lore"))).toBe("blankLead");
  });

  test("offers stop at the cap, and a withdrawn one makes room", () => {
    const card = game.play(OSSIE, ask());
    expect(game.refusal(...offer(card, "Liang"))).toBe("helperUnskilled");
    game.play(...offer(card, "Kit"));
    expect(game.refusal(...offer(card, "Kit"))).toBe("alreadyDone");
    game.play(...offer(card, "Dez"));
    expect(game.refusal(...offer(card, "Opal"))).toBe("helpCapped");
    game.play(...offer(card, "Kit", false));
    expect(game.play(...offer(card, "Opal")).helpers.map(({ name }) => name)).toEqual(["Dez", "Opal"]);
  });

  test("the card is good for one roll, by its lead", () => {
    const card = game.play(OSSIE, ask());
    expect(game.refusal(playerOf("Kit"), rolls("Kit", "physique", { prompt: card.id }))).toBe("notOnCard");
    game.play(OSSIE, heave([], { prompt: card.id }), 0);
    expect(game.refusal(OSSIE, heave([], { prompt: card.id }))).toBe("alreadyRolled");
    expect(game.refusal(...offer(card, "Kit"))).toBe("alreadyRolled");
  });
});
