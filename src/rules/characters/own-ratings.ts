import type { SkillList, Skills } from "../model/skills";
import { ratingIn } from "./skills";

/**
 * Adds an explicit rating, taken from `now`, for each skill that would otherwise inherit one of `ratings`.
 * For tools that show a whole set of ratings, and must store exactly what they show.
 */
export function exactRatings({ from }: SkillList, ratings: Skills, now: Skills = {}): Skills {
  const inheritors = Object.entries(from).filter(([, source]) => Object.hasOwn(ratings, source));
  return { ...Object.fromEntries(inheritors.map(([skill]) => [skill, ratingIn(now, skill)])), ...ratings };
}
