// What new opposition starts from. Each is legal with the pools that its kind has by default.
import type { Kind } from "../model/character";
import { FIELD_MANUAL, type SkillList, type Skills } from "../model/skills";
import { exactRatings } from "./own-ratings";
import { bestOf, skillLike } from "./skills";

export interface Example {
  skills: Skills;
  /** The skill of its one +2 Knack, for the kind that needs a Knack, a want and a line. */
  knackSkill?: string;
}

/** Gives out the ratings in order: to those favorites that the list has, then to the list's other skills. */
function rated(ratings: number[], favorites: string[], list: SkillList): Skills {
  const available = favorites.flatMap((skill) => skillLike(list, skill) ?? []);
  const skills = [...new Set([...available, ...list.skills])];
  return exactRatings(
    list,
    Object.fromEntries(skills.slice(0, ratings.length).map((skill, index) => [skill, ratings[index] ?? 0])),
  );
}

export function exampleOf(kind: Kind, list = FIELD_MANUAL): Example {
  if (kind === "mook") return { skills: rated([2, 2], ["fisticuffs", "athletics"], list) };
  if (kind === "horror")
    return { skills: rated([4, 3, 3, 1], ["physique", "fisticuffs", "occult", "athletics"], list) };
  if (kind === "hero" || kind === "supporting") return { skills: {} };
  const skills = rated([4, 3, 3, 1, 1], ["deceit", "shoot", "nerve", "athletics", "contacts"], list);
  return { skills, knackSkill: bestOf(skills, list.skills) };
}
