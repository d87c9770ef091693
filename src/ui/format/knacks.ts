import type { KnackData } from "../../data/knack";
import { escapeForEnricher } from "../../platform/foundry/enricher-text";
import { localize } from "../../platform/foundry/localize";
import { skillList } from "../../platform/world/table";
import { skillLike } from "../../rules/characters/skills";
import type { Knack } from "../../rules/model/character";
import { enrich } from "../apps/templates";
import { plainSkillName, skillName, storedSkillName } from "./labels";

/** "Pilot, in a storm": when a +2 Knack applies. */
export function appliesLabel({ skill, situation }: Pick<Knack, "skill" | "situation">): string {
  const name = storedSkillName(skill);
  return situation ? localize("Knack.applies", { skill: name, situation }) : name;
}

/** The Knack's text. Where that names a skill of its own that this table lacks, it names the one that is rolled. */
export function knackText({ description, skill }: KnackData): string {
  const inForce = skillLike(skillList(), skill) ?? skill;
  if (inForce === skill) return description;
  const written = Handlebars.escapeExpression(plainSkillName(skill));
  // Only the text between tags and links, so that no address is changed.
  return description
    .split(/(<[^>]*>|\[[^\]]*\]+)/)
    .map((piece, index) =>
      index % 2 === 0 ? piece.replaceAll(written, () => escapeForEnricher(skillName(inForce))) : piece,
    )
    .join("");
}

export function knackDescription(knack: KnackData): Promise<string> {
  return enrich(knackText(knack), knack.parent);
}
