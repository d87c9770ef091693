import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { cuesOn, pageOf, planOf } from "../../platform/world/prepared";
import { skillList, table } from "../../platform/world/table";
import { bestSkillOf, rollableSkills } from "../../rules/characters/character";
import { modifiersOfRoll } from "../../rules/commands/roll";
import type { RequestTerms } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { Declaration, RollModifiers } from "../../rules/model/roll";
import type { Stakes } from "../../rules/model/story";
import { chanceToTieOrBeat, totalsOf } from "../../rules/rolls/odds";
import { difficultyFor } from "../../rules/rolls/requests";
import { hasRunOut } from "../../rules/scenes/clocks";
import { isMet } from "../../rules/story/entries";
import { openForm, textIn } from "../../ui/apps/form-window";
import {
  bonusLabel,
  ladderLabel,
  ladderOptions,
  numberOrNull,
  optionsOf,
  percent,
  signed,
  skillName,
} from "../../ui/format/labels";
import { stakesView, type StakesView, typedStakes } from "../../ui/format/stakes";
import { withChipToSpare } from "../../ui/roll-panel/declaration";

interface AskedHeroesView {
  heroes: { uuid: string; name: string; img: string; asked: boolean; note: string }[];
  /** How the prize and the price were understood. */
  read: StakesView | null;
  mistakes: string[];
}

/** The prefix of a difficulty that is an offset from each hero's own rating. */
const RELATIVE = "skill";
const OFFSETS = ["-2", "-1", "0", "1", "2", "3"];

function termsIn(values: FormData): RequestTerms {
  const difficulty = textIn(values, "difficulty");
  const relative = difficulty.startsWith(RELATIVE);
  return { skill: textIn(values, "skill"), relative, difficulty: numberOrNull(difficulty.replace(RELATIVE, "")) };
}

function stakesIn(values: FormData): Stakes & { mistakes: string[] } {
  const prize = typedStakes(textIn(values, "prize"), false, textIn(values, "reason"));
  const price = typedStakes(textIn(values, "price"), true, textIn(values, "reason"));
  return { prize: prize.stakes, price: price.stakes, mistakes: [...prize.mistakes, ...price.mistakes] };
}

/** The words are those that the reader knows, which are English at every table. */
function stakeFields(): { name: string; label: string; hint: string; suggestions: string[] }[] {
  const running = table.clocks().filter((clock) => !hasRunOut(clock));
  const unrevealed = cuesOn(pageOf(planOf(game.scenes.current))).flatMap((cue) =>
    cue.kind === "clue" && !isMet({ name: cue.clue.title, unless: false }, table.story()) ? cue.clue : [],
  );
  const suggestions = {
    prize: [
      "a chip",
      "Setup",
      ...unrevealed.map(({ title }) => `clue ${title}`),
      ...running.map(({ name, chase }) => (chase ? "gain ground" : `untick ${name}`)),
    ],
    price: [
      "1 Grit",
      "1 Resolve",
      "debt ",
      ...running.map(({ name, chase }) => (chase ? "lose ground" : `tick ${name}`)),
    ],
  };
  return Object.entries(suggestions).map(([name, own]) => ({
    name,
    label: localize(`Stake.${name}`),
    hint: localize(`Stake.Hint.${name}`),
    suggestions: own,
  }));
}

export function offsetLabel(offset: number): string {
  return offset === 0 ? localize("Request.atSkill") : localize("Request.offSkill", { offset: signed(offset) });
}

export function overcomeModifiers(hero: Character, declaration: Declaration & { helpers?: string[] }): RollModifiers {
  return modifiersOfRoll(withChipToSpare(hero), { ...declaration, actor: hero.uuid, action: "overcome" }, table);
}

/** Where the hero may choose, the odds are for their best skill. */
export function oddsLine(terms: RequestTerms, hero: Character): string {
  const skill = terms.skill || bestSkillOf(hero);
  // The table has changed its skills since the request was made.
  if (!rollableSkills(hero).includes(skill)) return skillName(skill);
  const modifiers = overcomeModifiers(hero, { skill });
  const difficulty = difficultyFor(terms, hero, skill, table);
  const values = { skill: skillName(skill), rating: bonusLabel(modifiers, table.options) };
  if (difficulty === null) return localize("Request.rating", values);
  return localize("Request.odds", {
    ...values,
    difficulty: ladderLabel(difficulty),
    chance: percent(chanceToTieOrBeat(totalsOf(modifiers, table.options), difficulty)),
  });
}

export function openAskForm(): Promise<void> {
  const view = {
    skills: optionsOf(["", ...skillList().skills], "", (skill) =>
      skill ? skillName(skill) : localize("Request.anySkill"),
    ),
    absolute: ladderOptions(2),
    stakes: stakeFields(),
    relative: OFFSETS.map((offset) => ({ value: `${RELATIVE}${offset}`, label: offsetLabel(Number(offset)) })),
  };
  const heroes = (values: FormData): AskedHeroesView => ({
    read: stakesView(stakesIn(values)),
    mistakes: stakesIn(values).mistakes,
    heroes: table.party().map((hero) => ({
      uuid: hero.uuid,
      name: hero.name,
      img: hero.img,
      asked: values.getAll("hero").includes(hero.uuid),
      note: oddsLine(termsIn(values), hero),
    })),
  });
  return openForm({
    title: localize("Tool.ask"),
    width: 480,
    fields: { template: "prompts/ask", view },
    preview: { template: "prompts/ask-heroes", view: heroes },
    submitLabel: localize("Request.ask"),
    submit: (values) =>
      send({
        type: "requestRoll",
        ...termsIn(values),
        heroes: values.getAll("hero").map(String),
        reason: textIn(values, "reason"),
        reaction: values.has("reaction"),
        prize: stakesIn(values).prize,
        price: stakesIn(values).price,
      }),
  });
}
