import { localize, localizeCount } from "../../platform/foundry/localize";
import { FIELD_MANUAL } from "../../rules/model/skills";
import type { SelectOption } from "../../ui/apps/control-types";
import { localizeText, optionsOf } from "../../ui/format/labels";
import type { ListDraft } from "./editor-draft";
import { isManualSkill, type ListedSkill, type Use, USE_NAMES, USES } from "./listed";
import { SHIPPED_LISTS } from "./shipped";

const FLAWS_SHOWN = 3;
const COLUMNS = USE_NAMES.flatMap((use) => USES[use].map((target) => ({ use, target })));

interface SkillRowView {
  key: string;
  number: number;
  name: string;
  /** Set for one of the manual's own skills, which cannot borrow. */
  shares: string;
  sources: SelectOption[];
  ticks: { use: Use; target: string; on: boolean }[];
}

export interface EditorView {
  starts: { list: string; label: string }[];
  uses: { use: Use; span: number; label: string }[];
  columns: { use: Use; target: string; label: string }[];
  rows: SkillRowView[];
}

/** A shipped skill's name in the language file, even if the list in play renames it. */
export function usualName(key: string): string {
  return localize(`Skill.${key}.name`);
}

function rowView(draft: ListDraft, skill: ListedSkill, index: number): SkillRowView {
  const { key, from = "" } = skill;
  return {
    key,
    number: index + 1,
    name: draft.nameOf(skill),
    shares: isManualSkill(key) ? localize("House.skillLists.shares", { skill: usualName(key) }) : "",
    sources: optionsOf(["", ...FIELD_MANUAL.skills], from, (source) =>
      source ? usualName(source) : localize("House.skillLists.noSource"),
    ),
    ticks: COLUMNS.map(({ use, target }) => ({ use, target, on: skill[use]?.includes(target) ?? false })),
  };
}

export function editorView(draft: ListDraft): EditorView {
  return {
    starts: SHIPPED_LISTS.map((list) => ({ list, label: localize(`House.skillLists.list.${list}`) })),
    uses: USE_NAMES.map((use) => ({ use, span: USES[use].length, label: localize(`House.skillLists.Use.${use}`) })),
    columns: COLUMNS.map(({ use, target }) => ({
      use,
      target,
      label: localize(target === "weird" ? "House.skillLists.weird" : `Track.${target}`),
    })),
    rows: draft.skills.map((skill, index) => rowView(draft, skill, index)),
  };
}

/** The list's first few flaws, or that it is ready to play. */
export function verdictOn({ flaws, skills }: ListDraft): string {
  return flaws.length > 0
    ? flaws.slice(0, FLAWS_SHOWN).map(localizeText).join(" ")
    : localizeCount("House.skillLists.ready", skills.length);
}
