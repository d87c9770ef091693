// The table's list of skills.
import type { Table } from "field-manual-1931";
import { engine, MODULE_ID, refuse } from "./engine";
import type { Essence } from "./sheet";

export const SKILL_KINDS = ["general", "defense", "weapon"] as const;

/** What a card keeps of a skill. */
export interface SkillRef {
  key: string;
  /** Empty for one of the usual skills that has not been renamed. */
  name: string;
}

export interface Skill extends SkillRef {
  essence: Essence;
  kind: (typeof SKILL_KINDS)[number];
  /** Anyone rolls it without disadvantage. */
  innate: boolean;
}

function usual(key: string, essence: Essence, kind: Skill["kind"], innate = false): Skill {
  return { key, name: "", essence, kind, innate };
}

export const USUAL_SKILLS: Skill[] = [
  usual("attention", "mind", "general", true),
  usual("inspection", "mind", "general"),
  usual("sneak", "body", "general", true),
  usual("influence", "soul", "general", true),
  usual("empathy", "soul", "general", true),
  usual("history", "mind", "general"),
  usual("magic", "mind", "general"),
  usual("navigation", "mind", "general"),
  usual("fortitude", "body", "defense", true),
  usual("balance", "body", "defense", true),
  usual("psyche", "mind", "defense", true),
  usual("willpower", "soul", "defense", true),
  usual("blades", "body", "weapon"),
  usual("bludgeons", "body", "weapon"),
  usual("bows", "body", "weapon"),
  usual("brawling", "body", "weapon", true),
];

export const SKILL_LIST = `${MODULE_ID}-skills`;

export function skillsOf(table: Table): Skill[] {
  return new engine.RuleStateKey<Skill[]>(SKILL_LIST).latest(table.records()) ?? USUAL_SKILLS;
}

export function findSkill(table: Table, key: string): Skill | undefined {
  return skillsOf(table).find((skill) => skill.key === key);
}

export function requireSkill(table: Table, key: string): Skill {
  return findSkill(table, key) ?? refuse("noSuchSkill", { key: String(key) });
}

export function skillRef({ key, name }: SkillRef): SkillRef {
  return { key, name };
}
