import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { buildWarningsFor } from "../../src/analysis/builder/build-warnings";
import { layoutOf, shortfallsOf } from "../../src/analysis/builder/pyramid";
import { knacksAllowed, unspentMilestones } from "../../src/rules/characters/milestones";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { antagonist, Game, GM, hero, on, playerOf } from "../rules/game";

const LEGAL = {
  pilot: 4,
  shoot: 3,
  athletics: 3,
  nerve: 2,
  charm: 2,
  physique: 2,
  lore: 1,
  prowl: 1,
  deceit: 1,
  science: 1,
};
const spent = (use, from = 0) => ({ id: use, use, from });

/** Whether the sheet, and then the builder, call this hero legal. */
function verdicts(skills, knacks, milestones) {
  return [
    buildWarningsFor(hero("Kit", skills, { milestones }), knacks),
    shortfallsOf(layoutOf(skills, FIELD_MANUAL.skills, milestones), knacks, knacksAllowed(milestones)),
  ].map((complaints) => complaints.length === 0);
}

describe("granting a milestone", () => {
  const grant = (heroes) => ({ type: "grantMilestone", heroes, reason: "The Fork is stopped" });
  const unspent = () => ["Kit", "Dez"].map((name) => unspentMilestones(game.character(name)).length);
  let game;

  beforeEach(() => {
    game = new Game(hero("Kit"), hero("Dez"), antagonist("Voss", {}));
  });

  test("gives each hero named one to spend, and Undo takes back that one alone", () => {
    const first = game.play(GM, grant(["Kit", "Dez", "Kit"]));
    game.play(GM, grant(["Kit"]));
    expect(unspent()).toEqual([2, 1]);
    game.play(GM, on(first, "undo"));
    expect(unspent()).toEqual([1, 0]);
  });

  test("cannot be undone once anyone has spent it", () => {
    const card = game.play(GM, grant(["Kit", "Dez"]));
    game.edit("Dez", { milestones: game.character("Dez").milestones.map((each) => ({ ...each, use: "swap" })) });
    expect([game.refusal(GM, on(card, "undo")), unspent()]).toEqual(["milestoneSpent", [1, 0]]);
  });

  test.each([
    [playerOf("Kit"), ["Kit"], "gmOnly"],
    [GM, [], "nobodyAsked"],
    [GM, ["Kit", "Voss"], "notAHero"],
    [GM, ["Nobody"], "characterGone"],
  ])("refusal %#", (user, heroes, reason) => expect(game.refusal(user, grant(heroes))).toBe(reason));
});

test.each([
  ["a blank skill raised", { occult: 1 }, 3, spent("raise", 0)],
  ["a +1 raised", { lore: 2 }, 3, spent("raise", 1)],
  ["a +3 raised", { shoot: 4 }, 3, spent("raise", 3)],
  ["a fourth Knack", {}, 4, spent("addKnack")],
])("a hero with %s is legal only with that milestone spent", (_name, changes, knacks, milestone) => {
  const withMilestones = (milestones) => verdicts({ ...LEGAL, ...changes }, knacks, milestones);
  expect([[milestone], [], [spent("")], [spent("swap")], [spent("changeKnack")]].map(withMilestones)).toEqual([
    [true, true],
    ...Array(4).fill([false, false]),
  ]);
});

test("a hero who swaps two ratings stays legal", () => {
  expect(verdicts({ ...LEGAL, pilot: 1, lore: 4 }, 3, [spent("swap")])).toEqual([true, true]);
});

test("after any run of raises a hero is legal, and with one raise unpaid is not", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...FIELD_MANUAL.skills), { maxLength: 12 }), (raised) => {
      const skills = { ...LEGAL };
      const milestones = [];
      for (const skill of raised) {
        const from = skills[skill] ?? 0;
        if (from === 4) continue;
        skills[skill] = from + 1;
        expect(verdicts(skills, 3, milestones)).toEqual([false, false]);
        milestones.push(spent("raise", from));
      }
      expect(verdicts(skills, 3, milestones)).toEqual([true, true]);
    }),
    { seed: 1931, numRuns: 100 },
  );
});
