import { expect, test } from "vitest";
import { buildWarningsFor } from "../../src/analysis/builder/build-warnings";
import { antagonist, full, hero, horror, mooks } from "../rules/game";

const PYRAMID = {
  pilot: 4,
  shoot: 3,
  athletics: 3,
  nerve: 2,
  charm: 2,
  lore: 2,
  prowl: 1,
  deceit: 1,
  occult: 1,
  empathy: 1,
};
const NAMED = { science: 4, deceit: 3, nerve: 3, lore: 1 };

test.each([
  ["a legal hero", hero("", PYRAMID), 3, []],
  ["a hero with a +5", hero("", { ...PYRAMID, pilot: 5 }), 3, ["pyramidRow", "heroRatings"]],
  ["a hero with an eleventh skill", hero("", { ...PYRAMID, contacts: 1 }), 3, ["pyramidRow"]],
  ["a hero with two Knacks", hero("", PYRAMID), 2, ["heroKnacks"]],
  ["legal mooks", mooks("", 4), 0, []],
  ["gifted mooks", mooks("", 4, { skills: { shoot: 3, prowl: 2 } }), 1, ["mookSkills", "mookKnacks"]],
  ["a legal antagonist", antagonist("", NAMED), 1, []],
  [
    "an odd antagonist",
    antagonist("", { ...NAMED, shoot: 2 }, { grit: full(7) }),
    0,
    ["namedSkills", "antagonistPools", "antagonistKnacks"],
  ],
  ["a legal horror", horror("", NAMED), 0, []],
  ["a frail horror", horror("", NAMED, { grit: full(4) }), 0, ["horrorPools"]],
  ["an immune horror", horror("", NAMED, { grit: full(4), immune: true }), 0, []],
  ["a pressure", horror("", {}, { pressure: 4 }), 0, []],
])("departures of %s", (_name, character, knacks, reasons) => {
  expect(buildWarningsFor(character, knacks).map(({ reason }) => reason)).toEqual(reasons);
});
