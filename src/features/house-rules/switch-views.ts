// The switches in the "House rules" window, under their headings.
import { CORE_OPTIONS } from "../../data/settings/table-options";
import { localize, localizeOr } from "../../platform/foundry/localize";
import { type RuleDefinition, THEMES } from "../../rules/engine/hooks";
import { ruleDefinitions, addOnGame, switchableRules } from "../../rules/engine/registry";
import { clashes, settingsFor } from "../../rules/engine/switches";
import type { SelectOption } from "../../ui/apps/control-types";
import { ruleName, viewOfRule } from "../../ui/blocks/registry";
import { listOf, optionsOf } from "../../ui/format/labels";
import { missingSwitchedRules } from "./missing";
import type { SwitchDraft } from "./switch-draft";

interface SwitchView {
  id: string;
  on: boolean;
  name: string;
  summary: string;
  /** What it needs, and what it cannot be on with. */
  limits?: string[];
  fields?: { key: string; label: string; options: SelectOption[] }[];
  /** The label of the button that opens the rule's own editor. */
  edit?: string;
}

export interface ThemeView {
  heading: string;
  rules: SwitchView[];
}

function limitsOf(definition: RuleDefinition): string[] {
  const conflicting = ruleDefinitions().filter((other) => clashes(definition, other));
  const limits: string[] = [];
  if (definition.needs) limits.push(localize("House.onlyWith", { name: ruleName(definition.needs.id) }));
  if (conflicting.length > 0)
    limits.push(localize("House.notWith", { names: listOf(conflicting.map(({ id }) => ruleName(id))) }));
  return limits;
}

function fieldsOf(definition: RuleDefinition, draft: SwitchDraft): SwitchView["fields"] {
  const { id, settings = {} } = definition;
  const chosen = settingsFor(definition, draft.settings.get(id));
  return Object.entries(settings).map(([key, values]) => {
    const labelOf = (value: string): string => localizeOr(`House.${id}.${key}.${value}`, value);
    return {
      key,
      label: localizeOr(`House.${id}.${key}.name`, key),
      options: optionsOf(values, String(chosen[key]), labelOf),
    };
  });
}

function ruleSwitch(definition: RuleDefinition, draft: SwitchDraft): SwitchView {
  const { id } = definition;
  const on = draft.on.has(id);
  const summary = localizeOr(`House.${id}.summary`, "");
  const view = { id, on, name: ruleName(id), summary, limits: limitsOf(definition) };
  if (!on) return view;
  return {
    ...view,
    fields: fieldsOf(definition, draft),
    edit: viewOfRule(id).editSettings && localize(`House.${id}.edit`),
  };
}

function optionSwitch(id: string, draft: SwitchDraft): SwitchView {
  return { id, on: draft.on.has(id), name: localize(`Setting.${id}.name`), summary: localize(`Setting.${id}.hint`) };
}

function missingSwitch(id: string, draft: SwitchDraft): SwitchView {
  return { id, on: draft.on.has(id), name: id, summary: localize("House.Missing.summary") };
}

export function themeViews(draft: SwitchDraft): ThemeView[] {
  const themes = THEMES.map((theme) => {
    const options = theme === "manual" && !addOnGame() ? CORE_OPTIONS.map((id) => optionSwitch(id, draft)) : [];
    const definitions = switchableRules().filter((definition) => (definition.theme ?? "other") === theme);
    return {
      heading: localize(`House.Theme.${theme}`),
      rules: [...options, ...definitions.map((definition) => ruleSwitch(definition, draft))],
    };
  });
  const missing = {
    heading: localize("House.Missing.heading"),
    rules: missingSwitchedRules().map((id) => missingSwitch(id, draft)),
  };
  return [missing, ...themes].filter(({ rules }) => rules.length > 0);
}
