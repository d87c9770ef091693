import type { SkillList, Skills } from "../model/skills";
import { ratingIn } from "./skills";

/**
 * These ratings, and one for each skill that would otherwise start to borrow them: what it has `now`.
 * For tools that show a whole set of ratings, and must store just what they show.
 */
export function withoutLending({ from }: SkillList, ratings: Skills, now: Skills = {}): Skills {
  const borrowers = Object.entries(from).filter(([, source]) => Object.hasOwn(ratings, source));
  return { ...Object.fromEntries(borrowers.map(([skill]) => [skill, ratingIn(now, skill)])), ...ratings };
}
