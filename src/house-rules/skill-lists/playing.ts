// From a list's records to what the game plays by.
import type { SkillList } from "../../rules/model/skills";
import { keysThat, type ListedSkill } from "./listed";
import { ORIGINS } from "./shipped";

/** Of the two that borrow from Prowl, the one most like it. Otherwise it is the first listed. */
const TRUEST = "stealth";

/** The next best thing to a skill of the manual's that nothing borrows from. */
const NEXT_BEST: Record<string, string> = {
  lore: "investigate",
  occult: "nerve",
  resources: "contacts",
  physique: "nerve",
  prowl: "athletics",
};

function standInsAmong(skills: readonly ListedSkill[]): Record<string, string> {
  const heirOf = (origin?: string): string | undefined => {
    const heirs = skills.flatMap(({ key, from = key }) => (from === origin ? key : []));
    return heirs.find((key) => key === origin) ?? heirs.find((key) => key === TRUEST) ?? heirs[0];
  };
  const pairs = [...ORIGINS].map(([key, origin]) => [key, heirOf(origin) ?? heirOf(NEXT_BEST[origin])]);
  return Object.fromEntries(pairs.filter(([, heir]) => heir));
}

export function skillListFrom(skills: readonly ListedSkill[]): SkillList {
  const filled = (field: "name" | "from"): Record<string, string> =>
    Object.fromEntries(skills.flatMap((skill) => (skill[field] ? [[skill.key, skill[field]]] : [])));
  // Of equally good attacks the first is taken, and someone with a gun would rather use it.
  const gunsFirst = skills.toSorted((one, other) => Number(other.key === "shoot") - Number(one.key === "shoot"));
  const resolve = keysThat(skills, "defends", "resolve");
  const weird = keysThat(skills, "defends", "weird");
  return {
    skills: skills.map(({ key }) => key),
    names: filled("name"),
    from: filled("from"),
    standIns: standInsAmong(skills),
    attacks: { grit: keysThat(gunsFirst, "attacks", "grit"), resolve: keysThat(skills, "attacks", "resolve") },
    defenses: { grit: keysThat(skills, "defends", "grit"), resolve, weird: weird.length > 0 ? weird : resolve },
    pools: { grit: keysThat(skills, "feeds", "grit"), resolve: keysThat(skills, "feeds", "resolve") },
  };
}
