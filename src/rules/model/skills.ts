import type { PoolName } from "./pool";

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

export interface Ladder {
  /** The difficulties to choose from, lowest first. */
  rungs: readonly number[];
  /** The difficulty that is the usual test of this rating, where that is not the rating itself. */
  par?(rating: number): number;
  /** The key of its word, under `FM`. */
  word(value: number): string;
}
