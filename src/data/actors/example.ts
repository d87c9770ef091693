import { exampleOf } from "../../rules/characters/examples";
import { skillListOf } from "../../rules/characters/skills";
import type { Kind } from "../../rules/model/character";
import { currentOptions } from "../settings/table-options";
import { systemPath } from "../system";

export function exampleSource(kind: Kind): object {
  const { skills, knackSkill: skill } = exampleOf(kind, skillListOf(currentOptions()));
  if (!skill) return { system: { skills } };
  const words = (key: string): string => game.i18n.localize(`FM.Example.${key}`);
  const description = `<p>${Handlebars.escapeExpression(words("knackText"))}</p>`;
  const knack = {
    _id: foundry.utils.randomID(),
    name: words("knack"),
    type: "knack",
    img: systemPath("assets/icons/knack.svg"),
    system: { shape: "bonus", skill, situation: words("situation"), description },
  };
  return { system: { skills, want: words("want"), line: words("line") }, items: [knack] };
}
