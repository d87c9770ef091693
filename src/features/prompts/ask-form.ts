import { send } from "../../platform/referee";
import { skillList, table } from "../../platform/table";
import { say } from "../../platform/words";
import { difficultyFor, type Terms } from "../../rules/cards/prompts";
import { bestSkillOf, type Character, rollableSkills } from "../../rules/character";
import { footingOfRoll } from "../../rules/commands/roll";
import { chanceToTieOrBeat, totalsOf } from "../../rules/odds";
import type { Declaration, Footing } from "../../rules/throws";
import { withChipToSpare } from "../../ui/declaring";
import { openForm, textIn } from "../../ui/form-window";
import {
  bonusLabel,
  ladderOptions,
  numberOrNull,
  onLadder,
  optionsOf,
  percent,
  signed,
  skillName,
} from "../../ui/labels";

const RELATIVE = "skill";
const OFFSETS = ["-2", "-1", "0", "1", "2", "3"];

function termsIn(values: FormData): Terms {
  const difficulty = textIn(values, "difficulty");
  const relative = difficulty.startsWith(RELATIVE);
  return { skill: textIn(values, "skill"), relative, difficulty: numberOrNull(difficulty.replace(RELATIVE, "")) };
}

export function offsetLabel(offset: number): string {
  return offset === 0 ? say("Request.atSkill") : say("Request.offSkill", { offset: signed(offset) });
}

export function overcoming(hero: Character, declaration: Declaration & { helpers?: string[] }): Footing {
  return footingOfRoll(withChipToSpare(hero), { ...declaration, actor: hero.uuid, action: "overcome" }, table);
}

/** Where the hero may choose, the odds are for their best skill. */
export function oddsLine(terms: Terms, hero: Character): string {
  const skill = terms.skill || bestSkillOf(hero);
  // The table has changed its skills since the request was made.
  if (!rollableSkills(hero).includes(skill)) return skillName(skill);
  const footing = overcoming(hero, { skill });
  const difficulty = difficultyFor(terms, hero, skill, table);
  const values = { skill: skillName(skill), rating: bonusLabel(footing, table.options) };
  if (difficulty === null) return say("Request.rating", values);
  return say("Request.odds", {
    ...values,
    difficulty: onLadder(difficulty),
    chance: percent(chanceToTieOrBeat(totalsOf(footing, table.options), difficulty)),
  });
}

export function openAskForm(): Promise<void> {
  const view = {
    skills: optionsOf(["", ...skillList().skills], "", (skill) => (skill ? skillName(skill) : say("Request.anySkill"))),
    absolute: ladderOptions(2),
    relative: OFFSETS.map((offset) => ({ value: `${RELATIVE}${offset}`, label: offsetLabel(Number(offset)) })),
  };
  const heroes = (values: FormData): object => ({
    heroes: table.party().map((hero) => ({
      uuid: hero.uuid,
      name: hero.name,
      img: hero.img,
      asked: values.getAll("hero").includes(hero.uuid),
      note: oddsLine(termsIn(values), hero),
    })),
  });
  return openForm({
    title: say("Tool.ask"),
    width: 480,
    fields: { template: "prompts/ask", view },
    preview: { template: "prompts/ask-heroes", view: heroes },
    submitLabel: say("Request.ask"),
    submit: (values) =>
      send({
        type: "requestRoll",
        ...termsIn(values),
        heroes: values.getAll("hero").map(String),
        reason: textIn(values, "reason"),
        reaction: values.has("reaction"),
      }),
  });
}
