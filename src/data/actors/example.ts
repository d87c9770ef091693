import { exampleOf } from "../../rules/characters/examples";
import { skillListOf } from "../../rules/characters/skills";
import type { Kind } from "../../rules/model/character";
import type { JsonObject } from "../json";
import { currentOptions } from "../settings/table-options";
import { systemPath } from "../system";

/** The data that a new actor of this kind starts with. */
export function exampleSource(kind: Kind): { system: JsonObject; items?: JsonObject[] } {
  const { skills, knackSkill: skill } = exampleOf(kind, skillListOf(currentOptions()));
  if (!skill) return { system: { skills } };
  const exampleText = (key: string): string => game.i18n.localize(`FM.Example.${key}`);
  const description = `<p>${Handlebars.escapeExpression(exampleText("knackText"))}</p>`;
  const knack = {
    _id: foundry.utils.randomID(),
    name: exampleText("knack"),
    type: "knack",
    img: systemPath("assets/icons/knack.svg"),
    system: { shape: "bonus", skill, situation: exampleText("situation"), description },
  };
  return { system: { skills, want: exampleText("want"), line: exampleText("line") }, items: [knack] };
}
