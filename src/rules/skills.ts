import { amended } from "./house/points";
import type { TableOptions } from "./options";
import type { PoolName } from "./pools";

/** What a pressure rolls in place of a skill. */
export const PRESSURE_SKILL = "pressure";

/** Ratings by skill key. A blank skill is absent or 0. */
export type Skills = Record<string, number>;

export interface SkillList {
  skills: readonly string[];
  /** For those that the language file does not name. */
  names: Record<string, string>;
  /** The manual's skill that each stands for. It takes that skill's rating until it has its own. */
  from: Record<string, string>;
  /** What is rolled where a Knack, a horror or a link names a skill that this list lacks. */
  standIns: Record<string, string>;
  /** The usual skills for an attack on each pool. One that is in both leaves the choice to the attacker. */
  attacks: Record<PoolName, readonly string[]>;
  /** `weird` is for a mental attack by something that is not a person. */
  defenses: Record<PoolName | "weird", readonly string[]>;
  /** The two skills behind each of a hero's pools. */
  pools: Record<PoolName, readonly string[]>;
}

export const FIELD_MANUAL: SkillList = {
  skills: [
    "athletics",
    "fisticuffs",
    "shoot",
    "physique",
    "prowl",
    "pilot",
    "science",
    "lore",
    "occult",
    "investigate",
    "empathy",
    "contacts",
    "charm",
    "deceit",
    "nerve",
    "resources",
  ],
  names: {},
  from: {},
  standIns: {},
  attacks: { grit: ["shoot", "fisticuffs", "physique"], resolve: ["physique", "charm", "deceit", "nerve"] },
  defenses: { grit: ["athletics", "fisticuffs"], resolve: ["nerve"], weird: ["nerve", "occult"] },
  pools: { grit: ["physique", "athletics"], resolve: ["nerve", "occult"] },
};

export function skillListOf(options: Partial<TableOptions>): SkillList {
  return amended(options, FIELD_MANUAL, (rule) => rule.skills);
}

export function ratingIn(skills: Skills, skill: string): number {
  return Object.hasOwn(skills, skill) ? (skills[skill] ?? 0) : 0;
}

/** With the ratings that the list's skills borrow. */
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
