import type { CommandContext, CommandResult } from "field-manual-1931";
import { engine, refuse } from "../engine";
import { ESSENCES } from "../sheet";
import { type Skill, SKILL_KINDS, SKILL_LIST, USUAL_SKILLS } from "../skills";

export const MOST_SKILLS = 60;
const LONGEST_NAME = 40;

export interface SkillListCommands {
  /** A skill with no key is new. Sheets keep their training in one that is left out. */
  setSkills: { skills: Skill[] };
}

/** A usual skill that is added back gets its own key, so that training and abilities find it again. */
function checked(given: Skill, all: readonly Skill[], newKey: string): Skill {
  const keepsUsualName = !given.name && USUAL_SKILLS.some(({ key }) => key === given.key);
  const name = keepsUsualName ? "" : engine.requiredText(given.name, LONGEST_NAME);
  const returning = USUAL_SKILLS.find(
    ({ key }) => engine.isSameName(key, name) && !all.some((skill) => skill.key === key),
  );
  return {
    key: given.key || (returning?.key ?? newKey),
    name,
    essence: engine.oneOf(given.essence, ESSENCES),
    kind: engine.oneOf(given.kind, SKILL_KINDS),
    innate: Boolean(given.innate),
  };
}

export function setSkills({ id, sender }: CommandContext, command: SkillListCommands["setSkills"]): CommandResult {
  engine.requireGM(sender);
  const given = Array.isArray(command.skills) ? command.skills : [];
  if (given.length === 0 || given.length > MOST_SKILLS) refuse("skillCount", { most: MOST_SKILLS });
  const skills = given.map((skill, index) => checked(skill, given, `${id}${index}`));
  for (const [index, { key, name }] of skills.entries()) {
    const isTwice = skills
      .slice(0, index)
      .some((other) => other.key === key || engine.isSameName(other.name || other.key, name || key));
    if (isTwice) refuse("skillTwice", { name: name || key });
  }
  return { effects: [new engine.RuleStateKey<Skill[]>(SKILL_LIST).recordForTable(SKILL_LIST, skills)] };
}
