// A skill list as it is shipped, edited, stored and exported: one entry for each skill.
import { POOLS } from "../../rules/model/pool";
import { FIELD_MANUAL } from "../../rules/model/skills";

export const MOST_SKILLS = 100;
export const LONGEST_NAME = 40;
export const SKILLS_PER_POOL = 2;

/** What a skill can do, and to what. */
export const USES = { attacks: POOLS, defends: [...POOLS, "weird"], feeds: POOLS } as const;
export type Use = keyof typeof USES;
export const USE_NAMES: readonly Use[] = ["attacks", "defends", "feeds"];

/** Whatever is empty is left out, since every card keeps a copy of the GM's own list. */
export interface ListedSkill extends Partial<Record<Use, readonly string[]>> {
  /** Where its rating is stored. It never changes. */
  key: string;
  /** Without one, the language file names it. */
  name?: string;
  /** The manual's skill that it borrows from. */
  from?: string;
}

export function isManualSkill(key: string): boolean {
  return FIELD_MANUAL.skills.includes(key);
}

export function keysThat(skills: readonly ListedSkill[], use: Use, target: string): string[] {
  return skills.flatMap((skill) => (skill[use]?.includes(target) ? skill.key : []));
}
