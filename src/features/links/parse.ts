import { localize } from "../../platform/foundry/localize";
import { skillList } from "../../platform/world/table";
import { skillLike } from "../../rules/characters/skills";
import { FIELD_MANUAL } from "../../rules/model/skills";
import { ladderLabel, plainSkillName, skillName } from "../../ui/format/labels";
import { LINK_PATTERN } from "./pattern";

const DEFAULT_CLOCK_SIZE = 4;

export type Link =
  | { kind: "ask"; label: string; skill: string; difficulty: number | null }
  | { kind: "pressure"; label: string; name: string }
  | { kind: "chip"; label: string }
  | { kind: "clock"; label: string; size: number }
  | { kind: "unreadable"; label: string };

/** Finds a skill by its lower-case name or key. For a skill that this table lacks, it finds the counterpart. */
function skillCalled(named: string): string | undefined {
  const list = skillList();
  const keys = [...list.skills, ...Object.keys(list.standIns)];
  const key =
    list.skills.find((each) => plainSkillName(each).toLowerCase() === named) ??
    keys.find((each) => [each, plainSkillName(each)].some((word) => word.toLowerCase() === named));
  return key && skillLike(list, key);
}

/** "any", no skill, or one of the manual's that has no counterpart leaves the choice to each hero. */
function parseAsk(terms: string, label: string): Link | null {
  const whole = terms.toLowerCase();
  // A skill's own name may end in a number, which is then not a difficulty.
  const match = skillCalled(whole) ? null : /^(.*?)\s*([+−-]?\d{1,2})?$/s.exec(whole);
  const named = match?.[1] ?? whole;
  const number = match?.[2];
  const skill = skillCalled(named) ?? (["", "any", ...FIELD_MANUAL.skills].includes(named) ? "" : undefined);
  return skill === undefined
    ? null
    : { kind: "ask", label, skill, difficulty: number ? Number(number.replace("−", "-")) : null };
}

export function parseLink(source: string): Link {
  const [, verb = "", terms = "", label = ""] = (LINK_PATTERN.exec(source) ?? []).map((part) => part?.trim());
  const links: Record<string, Link | null> = {
    ask: parseAsk(terms, label),
    pressure: terms ? { kind: "pressure", label, name: terms } : null,
    chip: { kind: "chip", label: label || terms },
    clock: label && /^\d*$/.test(terms) ? { kind: "clock", label, size: Number(terms) || DEFAULT_CLOCK_SIZE } : null,
  };
  // Without its brackets, or Foundry would make an inline roll of the label.
  return links[verb.toLowerCase()] ?? { kind: "unreadable", label: source.replace(/[[\]]/g, "") };
}

export function labelOf(link: Link): string {
  const { label } = link;
  if (link.kind === "pressure") return label || link.name;
  if (link.kind === "clock") return localize("Link.clock", { label, size: link.size });
  if (link.kind !== "ask") return label || localize("Tool.award");
  const skill = link.skill ? skillName(link.skill) : localize("Link.anySkill");
  const terms =
    link.difficulty === null ? skill : localize("Link.against", { skill, difficulty: ladderLabel(link.difficulty) });
  return label ? localize("Link.labelled", { label, terms }) : terms;
}
