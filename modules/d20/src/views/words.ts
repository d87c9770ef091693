// The module's words, which are under FM.D20, and its numbers as they are shown.
import type { SelectOption } from "field-manual-1931";
import { type Modifier, SECONDS } from "../rules/sheet";
import { findSkill, type SkillRef, skillsOf } from "../rules/skills";
import type { Ends } from "../rules/state";
import { table, toolkit } from "../system";

export function say(key: string, values: Record<string, string | number> = {}): string {
  return toolkit().localize(`D20.${key}`, values);
}

export function sayCount(key: string, count: number): string {
  return say(`${key}.${count === 1 ? "one" : "other"}`, { count });
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function plain(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** Two decimals are exact for one roll, whose chances are in 400ths. */
export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(2))}%`;
}

export function joined(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function skillName({ key, name }: SkillRef): string {
  return name || say(`Skill.${key}`);
}

/** As in "DC 15 Attention". */
export function checkName(skill: SkillRef, dc: number | null): string {
  return dc === null ? skillName(skill) : say("Check.name", { dc, skill: skillName(skill) });
}

/** Each value's label is `FM.D20.<group>.<value>`. */
export function optionsOf(group: string, values: readonly string[], chosen: string): SelectOption[] {
  return values.map((value) => ({ value, label: say(`${group}.${value}`), selected: value === chosen }));
}

/** A skill that has left the list stays on offer while it is chosen, so that saving a form does not change it. */
export function skillOptions(chosen: string, skills = skillsOf(table())): SelectOption[] {
  const options = skills.map((skill) => ({
    value: skill.key,
    label: skillName(skill),
    selected: skill.key === chosen,
  }));
  const isMissing = chosen !== "" && !options.some(({ selected }) => selected);
  const missing = findSkill(table(), chosen);
  return isMissing
    ? [...options, { value: chosen, label: missing ? skillName(missing) : say("Skill.removed"), selected: true }]
    : options;
}

export function withBlank(label: string, options: SelectOption[]): SelectOption[] {
  return [{ value: "", label, selected: !options.some(({ selected }) => selected) }, ...options];
}

export function targetName(target: string): string {
  const [kind = "", detail] = target.split(":");
  if (detail === undefined) return game.i18n.has(`FM.D20.Number.${kind}`) ? say(`Number.${kind}`) : target;
  if (kind !== "skill") return say(`Susceptible.${kind}`, { type: say(`Damage.${detail}`) });
  const skill = findSkill(table(), detail);
  return skill ? skillName(skill) : say("Skill.removed");
}

/** Resistance and its like are had or not, so they have no number. */
export function hasValue({ target }: Pick<Modifier, "target">): boolean {
  return !target.includes(":") || target.startsWith("skill:");
}

export function modifierText(modifier: Modifier): string {
  return hasValue(modifier) ? `${targetName(modifier.target)} ${signed(modifier.value)}` : targetName(modifier.target);
}

export function timeLeft(ends: Ends): string {
  if (!ends) return "";
  if ("round" in ends) return say("Time.throughRound", { round: ends.round });
  const seconds = ends.time - table().time;
  const longer = seconds >= SECONDS.hours ? "hours" : "minutes";
  const unit = ends.inRounds ? "rounds" : longer;
  return say("Time.left", { time: sayCount(`Time.${unit}`, Math.ceil(seconds / SECONDS[unit])) });
}
