import { inForce } from "../data/in-force";
import type { Card } from "../rules/cards/card";
import { say } from "../platform/words";
import { type Ladder, ladderOf } from "../rules/ladder";
import type { TableOptions } from "../rules/options";
import type { Saying } from "../rules/refusal";
import { skillLike, type SkillList, skillListOf } from "../rules/skills";
import { bonusOf, type Footing, kitFor } from "../rules/throws";

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

let ofCard: TableOptions | undefined;

/** A card is worded by the rules that it was made under. `view` must not wait for anything before it takes its words. */
export function wordedFor<View>(card: Card, view: () => View): View {
  ofCard = "options" in card ? card.options : undefined;
  try {
    return view();
  } finally {
    ofCard = undefined;
  }
}

export function optionsInUse(): Partial<TableOptions> {
  return ofCard ?? inForce.options;
}

export function listInUse(): SkillList {
  return skillListOf(optionsInUse());
}

function ladderInUse(): Ladder {
  return ladderOf(optionsInUse());
}

export function sayIt({ key, values }: Saying): string {
  return say(key, values);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function wordFor(value: number): string {
  return say(ladderInUse().word(value));
}

/** "Good (+3)". */
export function onLadder(value: number): string {
  return say("Ladder.withNumber", { word: wordFor(value), number: signed(value) });
}

/** "Four dice". */
export function diceLabel(footing: Footing, options: TableOptions): string {
  return kitFor(footing, options).words.map(sayIt).join(", ");
}

/** "+3"; or, where the skill is in the dice, the dice. */
export function bonusLabel(footing: Footing, options: TableOptions): string {
  const bonus = bonusOf(footing);
  if (footing.rating !== null) return signed(bonus);
  return say(bonus ? "Dice.inBrackets" : "Dice.bare", { dice: diceLabel(footing, options), bonus: signed(bonus) });
}

export function ladderHint(value: number): string {
  const { rungs } = ladderInUse();
  return say("Ladder.hint", {
    here: onLadder(value),
    lowest: onLadder(Math.min(...rungs)),
    highest: onLadder(Math.max(...rungs)),
  });
}

export function skillHint(skill: string): string {
  return game.i18n.has(`FM.Skill.${skill}.hint`) ? say(`Skill.${skill}.hint`) : "";
}

export function skillName(skill: string): string {
  const { names } = listInUse();
  if (Object.hasOwn(names, skill)) return names[skill] ?? skill;
  return game.i18n.has(`FM.Skill.${skill}.name`) ? say(`Skill.${skill}.name`) : skill;
}

/** What a stored skill is called at this table: its counterpart's name, if the list lacks it. */
export function nameAtTable(stored: string): string {
  return skillName(skillLike(listInUse(), stored) ?? stored);
}

/** The chosen option keeps the stored key, so that saving the form under another list does not change it. */
export function skillOptions(skills: readonly string[], stored: string, none: string): Option[] {
  const chosen = skillLike(listInUse(), stored) ?? stored;
  const options = optionsOf([...new Set(["", ...skills, chosen])], chosen, (skill) =>
    skill ? skillName(skill) : none,
  );
  return options.map((option) => (option.selected ? { ...option, value: stored } : option));
}

/** Rounding never turns a slim chance into none, or a near thing into a certainty. */
export function percent(chance: number): string {
  const format = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  if (chance < 1 && chance >= 0.995) return `>${format(0.99)}`;
  return format(chance);
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(names);
}

export function optionsOf(values: readonly string[], chosen: string, label: (value: string) => string): Option[] {
  return values.map((value) => ({ value, label: label(value), selected: value === chosen }));
}

/** The rungs to choose from, including the chosen number even when it is off the ladder. */
export function ladderOptions(chosen: number | null, label = onLadder, usual = ladderInUse().rungs): Option[] {
  const rungs = [...new Set([...usual, ...(chosen === null ? [] : [chosen])])].sort((one, other) => one - other);
  return optionsOf(rungs.map(String), String(chosen), (value) => label(Number(value)));
}

/** What a form's empty choice or its number stands for. */
export function numberOrNull(value: string): number | null {
  return value === "" ? null : Number(value);
}
