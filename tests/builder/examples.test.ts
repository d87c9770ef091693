import { expect, test } from "vitest";
import { buildWarningsFor } from "../../src/analysis/builder/build-warnings";
import { exampleOf } from "../../src/rules/characters/examples";
import { CHARACTER_DEFAULTS } from "../../src/rules/model/character";

test.each([
  ["mook", 4, 4],
  ["antagonist", 5, 5],
  ["horror", 8, 0],
])("the example %s is legal", (kind, grit, resolve) => {
  const { skills, knackSkill } = exampleOf(kind);
  const character = { ...CHARACTER_DEFAULTS, kind, skills, grit: { max: grit }, resolve: { max: resolve } };
  expect(buildWarningsFor(character, knackSkill ? 1 : 0)).toEqual([]);
});

test("the antagonist's Knack is for their best skill", () => {
  const { skills, knackSkill } = exampleOf("antagonist");
  expect(skills[knackSkill]).toBe(4);
});
