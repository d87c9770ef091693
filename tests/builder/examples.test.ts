import { expect, test } from "vitest";
import { PLAIN_TRAITS } from "../../src/rules/character";
import { departuresOf } from "../../src/rules/departures";
import { exampleOf } from "../../src/rules/examples";

test.each([
  ["mook", 4, 4],
  ["antagonist", 5, 5],
  ["horror", 8, 0],
])("the example %s is legal", (kind, grit, resolve) => {
  const { skills, knackSkill } = exampleOf(kind);
  const character = { ...PLAIN_TRAITS, kind, skills, grit: { max: grit }, resolve: { max: resolve } };
  expect(departuresOf(character, knackSkill ? 1 : 0)).toEqual([]);
});

test("the antagonist's Knack is for their best skill", () => {
  const { skills, knackSkill } = exampleOf("antagonist");
  expect(skills[knackSkill]).toBe(4);
});
