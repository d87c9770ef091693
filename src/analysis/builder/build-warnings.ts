import { ratingIn } from "../../rules/characters/skills";
import { type Character, KNACKS_PER_HERO } from "../../rules/model/character";
import { POOLS } from "../../rules/model/pool";
import { FIELD_MANUAL } from "../../rules/model/skills";
import type { TextValues } from "../../rules/model/text";

/** A way in which a character differs from the manual's pattern for its kind. Sheets say so, and allow it. */
export interface BuildWarning {
  reason: string;
  values?: TextValues;
}

/** How many skills a hero has at each rating. */
export const PYRAMID = [
  { rating: 4, count: 1 },
  { rating: 3, count: 2 },
  { rating: 2, count: 3 },
  { rating: 1, count: 4 },
] as const;

/** The rating of each place, from the top. A list of fewer than ten skills leaves out the lowest. */
export function placesFor(skills: readonly string[]): number[] {
  return PYRAMID.flatMap(({ rating, count }) => Array<number>(count).fill(rating)).slice(0, skills.length);
}

function within(value: number, lowest: number, highest: number): boolean {
  return value >= lowest && value <= highest;
}

function unless(holds: boolean, reason: string, values?: TextValues): BuildWarning[] {
  return holds ? [] : [values ? { reason, values } : { reason }];
}

function countAt({ skills, skillList }: Character, ...ratings: number[]): number {
  return skillList.skills.filter((skill) => ratings.includes(ratingIn(skills, skill))).length;
}

function ratesOnly(character: Character, ...ratings: number[]): boolean {
  return countAt(character, ...ratings) === character.skillList.skills.length;
}

function ofHero(hero: Character, knacks: number): BuildWarning[] {
  return [
    ...PYRAMID.flatMap(({ rating }) => {
      const count = placesFor(hero.skillList.skills).filter((place) => place === rating).length;
      return unless(countAt(hero, rating) === count, "pyramidRow", { rating, count, has: countAt(hero, rating) });
    }),
    ...unless(ratesOnly(hero, 0, 1, 2, 3, 4), "heroRatings"),
    ...unless(knacks === KNACKS_PER_HERO, "heroKnacks", { has: knacks }),
  ];
}

function ofMook(mook: Character, knacks: number): BuildWarning[] {
  return [
    ...unless(within(countAt(mook, 2), 2, 3) && ratesOnly(mook, 0, 2), "mookSkills"),
    ...unless(knacks === 0, "mookKnacks"),
  ];
}

function ofNamedSkills(villain: Character): BuildWarning[] {
  const shaped = countAt(villain, 4) === 1 && within(countAt(villain, 3), 2, 3);
  return unless(shaped && ratesOnly(villain, 0, 1, 3, 4), "namedSkills");
}

function ofAntagonist(antagonist: Character, knacks: number): BuildWarning[] {
  return [
    ...ofNamedSkills(antagonist),
    ...unless(
      POOLS.every((pool) => within(antagonist[pool].max, 4, 6)),
      "antagonistPools",
    ),
    ...unless(within(knacks, 1, 2), "antagonistKnacks"),
  ];
}

function ofHorror(horror: Character, puzzle: boolean): BuildWarning[] {
  if (horror.pressure !== null) return [];
  const deepPools = POOLS.filter((pool) => within(horror[pool].max, 8, 10)).length;
  return [...ofNamedSkills(horror), ...unless(puzzle || deepPools === 1, "horrorPools")];
}

function ofKind(character: Character, knacks: number, puzzle: boolean): BuildWarning[] {
  switch (character.kind) {
    case "hero":
      return ofHero(character, knacks);
    case "mook":
      return ofMook(character, knacks);
    case "antagonist":
      return ofAntagonist(character, knacks);
    case "horror":
      return ofHorror(character, puzzle);
  }
}

/** `puzzle` marks a horror of the immune form, whether or not its condition has been met. */
export function buildWarningsFor(character: Character, knacks: number, puzzle = character.immune): BuildWarning[] {
  const { skills, skillList } = character;
  // Borrowing doubles some ratings and drops others. Someone who is rated by the manual may fit its pattern instead.
  const borrows = skillList.skills.every(
    (skill) => ratingIn(skills, skill) === ratingIn(skills, skillList.from[skill] ?? skill),
  );
  const here = ofKind(character, knacks, puzzle);
  const byManual = ofKind({ ...character, skillList: FIELD_MANUAL }, knacks, puzzle);
  return borrows && byManual.length < here.length ? byManual : here;
}
