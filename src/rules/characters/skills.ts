import { applyHouseRules } from "../engine/registry";
import type { TableOptions } from "../model/options";
import type { PoolName } from "../model/pool";
import { FIELD_MANUAL, type SkillList, type Skills } from "../model/skills";

export function skillListOf(options: TableOptions): SkillList {
  return applyHouseRules(options, FIELD_MANUAL, (rule) => rule.skills);
}

export function ratingIn(skills: Skills, skill: string): number {
  return Object.hasOwn(skills, skill) ? (skills[skill] ?? 0) : 0;
}

/** Adds the ratings that the list's skills inherit. See `SkillList.from`. */
export function ratedBy({ from }: SkillList, skills: Skills): Skills {
  return {
    ...Object.fromEntries(Object.entries(from).map(([skill, source]) => [skill, ratingIn(skills, source)])),
    ...skills,
  };
}

/** The list's counterpart of a skill, if it has one. */
export function skillLike({ skills, standIns }: SkillList, skill: string): string | undefined {
  return skills.includes(skill) ? skill : skills.find((own) => own === standIns[skill]);
}

/** Of equally good skills, the first listed. */
export function bestOf(skills: Skills, choices: readonly string[]): string {
  return choices.reduce((best, skill) => (ratingIn(skills, skill) > ratingIn(skills, best) ? skill : best));
}

/** The pool that an attack harms unless the attacker says otherwise; null where they must say. */
export function usualPoolFor(skill: string, { attacks } = FIELD_MANUAL): PoolName | null {
  if (!attacks.grit.includes(skill)) return "resolve";
  return attacks.resolve.includes(skill) ? null : "grit";
}
