import { systemPath } from "../../data/system";
import { actorDataOf, fieldName, worded } from "../../platform/stat-lines";
import { skillList } from "../../platform/table";
import { say, sayCount } from "../../platform/words";
import { POOLS } from "../../rules/pools";
import { skillLike } from "../../rules/skills";
import { type Problem, STAT_KINDS, type StatBlock, WARNINGS } from "../../rules/stat-lines/block";
import type { Entry } from "../../rules/stat-lines/settle";
import { onLadder, optionsOf, skillName } from "../../ui/labels";

const PROBLEMS_SHOWN = 12;

export function isWarning({ reason }: Problem): boolean {
  return WARNINGS.some((warning) => warning === reason);
}

function problemsView(problems: Problem[]): object {
  const shown = problems
    .toSorted((one, other) => Number(isWarning(other)) - Number(isWarning(one)))
    .slice(0, PROBLEMS_SHOWN);
  const hidden = problems.length - shown.length;
  return {
    problems: shown.map(worded).map(({ message, level, line }) => ({
      message,
      level,
      line,
      icon: level === "warning" ? "warning" : "tip",
      levelName: say(`StatLines.${level}`),
    })),
    more: hidden > 0 && sayCount("StatLines.more", hidden),
  };
}

function figuresOf(block: StatBlock): object[] {
  const { kind } = block;
  if (kind === "pressure") return [{ label: fieldName("rating"), value: onLadder(block.rating) }];
  const pools = POOLS.filter((pool) => block[pool].max > 0).map((pool) => {
    const { value, max } = block[pool];
    const label = fieldName(kind === "mook" ? "heads" : pool);
    return { label, value: value === max ? `${max}` : say("StatLines.hurt", { value, max }) };
  });
  const arms = kind === "mook" ? [{ value: block.armed ? fieldName("armed") : say("StatLines.unarmed") }] : [];
  return [...pools, ...arms, ...(block.conditionMet ? [{ value: fieldName("conditionMet") }] : [])];
}

function entryView({ block, problems }: Entry, index: number): object {
  const { name, type } = actorDataOf(block);
  const { want, line, condition, resistedWith } = block;
  const texts = Object.entries({ want, line, condition, resistedWith: resistedWith && skillName(resistedWith) });
  const skills = Object.entries(block.skills).sort(([, one], [, other]) => other - one);
  return {
    index,
    name,
    portrait: systemPath(`assets/tokens/${type}.svg`),
    kinds: optionsOf(STAT_KINDS, block.kind, (kind) => say(`StatLines.kind.${kind}`)),
    figures: [
      ...figuresOf(block),
      ...Object.entries(block.house).map(([key, value]) => ({ label: fieldName(key), value: String(value) })),
    ],
    skills: skills.map(([skill, rating]) => ({ label: skillName(skill), value: onLadder(rating) })),
    texts: texts.filter(([, text]) => text).map(([field, text]) => ({ label: fieldName(field), text })),
    ...problemsView(problems),
  };
}

/** The table's names for the skills in the example notes. One that it lacks gives way to another. */
export function exampleSkills(): Record<string, string> {
  const list = skillList();
  const wanted = ["shoot", "fisticuffs", "science", "deceit", "nerve"];
  const chosen = [...new Set([...wanted.flatMap((skill) => skillLike(list, skill) ?? []), ...list.skills])];
  return Object.fromEntries(wanted.map((skill, index) => [skill, skillName(chosen[index % chosen.length] ?? skill)]));
}

/** What concerns no one entry comes first, as an entry with no name. */
export function previewOf(entries: Entry[], general: Problem[]): { entries: object[] } {
  return { entries: [...(general.length > 0 ? [problemsView(general)] : []), ...entries.map(entryView)] };
}
