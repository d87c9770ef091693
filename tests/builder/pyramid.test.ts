import fc from "fast-check";
import { expect, test } from "vitest";
import { buildWarningsFor } from "../../src/analysis/builder/build-warnings";
import {
  byFit,
  changedRatings,
  flawIn,
  mergedWithChanges,
  freePlace,
  layoutOf,
  withExtrasPlaced,
  shortfallsOf,
  skillsOf,
  uncoveredSkills,
  withoutSkill,
  withSkillAt,
} from "../../src/analysis/builder/pyramid";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { hero } from "../rules/game";

const SEEDED = { seed: 1931, numRuns: 200 };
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
const anySkill = fc.constantFrom(...FIELD_MANUAL.skills);
const anySkills = fc.dictionary(anySkill, fc.integer({ min: -2, max: 6 }), { noNullPrototype: true });
const anyMoves = fc.array(fc.tuple(anySkill, fc.integer({ min: -1, max: 9 })), { maxLength: 30 });
const played = (layout, moves) =>
  moves.reduce((so, [skill, place]) => (place < 0 ? withoutSkill(so, skill) : withSkillAt(so, skill, place)), layout);

test("an empty pyramid has ten places, and says how many are free in each row", () => {
  expect(layoutOf({}).places.map(({ rating }) => rating)).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  expect(shortfallsOf(layoutOf({ pilot: 4, lore: 1 }), 1)).toEqual([
    { reason: "freePlaces", rating: 3, count: 2 },
    { reason: "freePlaces", rating: 2, count: 3 },
    { reason: "freePlaces", rating: 1, count: 3 },
    { reason: "tooFewKnacks", count: 2 },
  ]);
  expect(shortfallsOf(layoutOf(LEGAL), 3)).toEqual([]);
  expect(shortfallsOf(layoutOf(LEGAL), 4)).toEqual([{ reason: "tooManyKnacks", count: 1 }]);
});

test("a placed skill moves or swaps, and an unplaced one replaces", () => {
  const layout = layoutOf({ pilot: 4, lore: 1 });
  expect(skillsOf(withSkillAt(layout, "pilot", freePlace(layout, 2)))).toEqual({ pilot: 2, lore: 1 });
  expect(skillsOf(withSkillAt(layout, "lore", 0))).toEqual({ pilot: 1, lore: 4 });
  expect(skillsOf(withSkillAt(layout, "charm", 0))).toEqual({ charm: 4, lore: 1 });
  expect(withSkillAt(layout, "pilot", 0)).toEqual(layout);
  expect(withSkillAt(layout, "juggling", 1)).toBe(layout);
  expect(withSkillAt(layout, "charm", 10)).toBe(layout);
});

test("ratings with no place are kept and named, and take a place of their rating that comes free", () => {
  const layout = layoutOf({ ...LEGAL, occult: 4, empathy: 6, resources: -1 });
  expect(layout.extras).toEqual({ occult: 4, empathy: 6, resources: -1 });
  expect(shortfallsOf(layout, 3)).toContainEqual({ reason: "extraSkill", skill: "empathy", rating: 6 });
  expect(withExtrasPlaced(withoutSkill(layout, "pilot")).places[0]).toEqual({ rating: 4, skill: "occult" });
});

test("any ratings at all open and save unchanged", () => {
  fc.assert(
    fc.property(anySkills, (skills) => void expect(changedRatings(skills, skillsOf(layoutOf(skills)))).toEqual({})),
    SEEDED,
  );
});

test("a rating in a skill that the table does not have is never written", () => {
  expect(changedRatings({ juggling: 3, lore: 1 }, skillsOf(layoutOf({ juggling: 3 })))).toEqual({ lore: 0 });
});

test("after any moves no skill is in two places, and the builder and the sheet agree on what is legal", () => {
  const verdicts = new Set();
  const starts = fc.oneof(anySkills, fc.constant(LEGAL));
  fc.assert(
    fc.property(starts, anyMoves, fc.constantFrom(2, 3, 3, 3, 4), (skills, moves, knacks) => {
      const layout = played(layoutOf(skills), moves);
      const seated = [...layout.places.map(({ skill }) => skill).filter(Boolean), ...Object.keys(layout.extras)];
      expect(new Set(seated).size).toBe(seated.length);
      expect(skillsOf(withExtrasPlaced(layout))).toEqual(skillsOf(layout));
      const legal = shortfallsOf(layout, knacks).length === 0;
      expect(legal).toBe(buildWarningsFor(hero("", skillsOf(layout)), knacks).length === 0);
      verdicts.add(legal);
    }),
    SEEDED,
  );
  expect(verdicts.size).toBe(2);
});

test("a draft takes in another user's changes, except to the skills that it has changed itself", () => {
  fc.assert(
    fc.property(anySkills, anyMoves, anySkills, (before, moves, now) => {
      const draft = played(layoutOf(before), moves);
      const expected = { ...now, ...changedRatings(before, skillsOf(draft)) };
      expect(changedRatings(expected, skillsOf(mergedWithChanges(draft, before, now)))).toEqual({});
    }),
    SEEDED,
  );
});

test("a skill is uncovered when nobody is above +0 in it", () => {
  const party = [LEGAL, { fisticuffs: 1, occult: -1, investigate: 2, empathy: 0, contacts: 4 }];
  expect(uncoveredSkills(party)).toEqual(["occult", "empathy", "resources"]);
});

test("Knacks for the best skills come first, then those for anyone", () => {
  const knacks = ["occult", "", "lore", "pilot", "shoot"].map((skill) => ({ skill }));
  expect(byFit(knacks, LEGAL).map(({ skill }) => skill)).toEqual(["pilot", "shoot", "lore", "", "occult"]);
});

test.each([
  [{}, undefined],
  [{ name: " " }, { field: "name" }],
  [{ skill: "" }, { field: "skill" }],
  [{ situation: "" }, { field: "situation" }],
  [{ shape: "spend" }, { field: "text" }],
  [{ shape: "always", skill: "", situation: "", text: "You never get lost." }, undefined],
  [{ name: "x".repeat(121) }, { field: "name", limit: 120 }],
  [{ text: "x".repeat(2001) }, { field: "text", limit: 2000 }],
])("written Knack %# is judged rightly", (changes, flaw) => {
  const knack = {
    name: "Storm Rider",
    shape: "bonus",
    skill: "pilot",
    situation: "in a storm",
    question: false,
    text: "",
  };
  expect(flawIn({ ...knack, ...changes })).toEqual(flaw);
});
