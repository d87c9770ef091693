// What the "House rules" window holds until it is saved.
import { dequal } from "dequal";
import { optionSettings, ruleSwitches } from "../../data/settings/table-options";
import { localize } from "../../platform/foundry/localize";
import { missingRules, ruleDefinitions } from "../../rules/engine/registry";
import {
  conflictsAmong,
  optionsFrom,
  settingsFor,
  type RuleConflict,
  type RuleSwitch,
} from "../../rules/engine/switches";
import type { RuleSettings, TableOptions } from "../../rules/model/options";
import { ruleName } from "../../ui/blocks/registry";

export interface SwitchDraft {
  on: Set<string>;
  settings: Map<string, RuleSettings>;
}

export function storedDraft(): SwitchDraft {
  const { rules } = ruleSwitches.get();
  const on = new Set(rules.filter((rule) => rule.on).map(({ id }) => id));
  for (const [key, setting] of optionSettings) {
    if (setting.get()) on.add(key);
    else on.delete(key);
  }
  return { on, settings: new Map(rules.map(({ id, settings }) => [id, settings])) };
}

/** `now`, with only what `draft` has changed since `base`. */
export function rebased(draft: SwitchDraft, base: SwitchDraft, now: SwitchDraft): SwitchDraft {
  const isOn = (id: string): boolean => (draft.on.has(id) === base.on.has(id) ? now : draft).on.has(id);
  const settings = new Map(now.settings);
  for (const [id, values] of draft.settings) {
    const touched = Object.entries(values).filter(([key, value]) => !dequal(value, base.settings.get(id)?.[key]));
    if (touched.length > 0) settings.set(id, { ...now.settings.get(id), ...Object.fromEntries(touched) });
  }
  return { on: new Set([...draft.on, ...now.on].filter(isOn)), settings };
}

function switchesIn({ on, settings }: SwitchDraft): RuleSwitch[] {
  const used = ruleDefinitions().filter(({ id, ownSetting }) => !ownSetting && (on.has(id) || settings.has(id)));
  const known = used.map((definition) => ({
    id: definition.id,
    settings: settingsFor(definition, settings.get(definition.id)),
  }));
  const stored = ruleSwitches.get().rules;
  const missing = stored.filter(({ id }) => missingRules(stored).includes(id));
  return [...known, ...missing].map((rule) => ({ ...rule, on: on.has(rule.id) }));
}

export function optionsIn(draft: SwitchDraft): TableOptions {
  return optionsFrom(
    switchesIn(draft),
    Object.fromEntries([...optionSettings.keys()].map((key) => [key, draft.on.has(key)])),
  );
}

export async function storeDraft(draft: SwitchDraft): Promise<void> {
  await ruleSwitches.set({ rules: switchesIn(draft) });
  // Off before on, so that no two that clash are on together in between.
  for (const value of [false, true]) {
    for (const [key, setting] of optionSettings)
      if (draft.on.has(key) === value && setting.get() !== value) await setting.set(value);
  }
}

export function conflictsIn({ on }: SwitchDraft): (RuleConflict & { text: string })[] {
  return conflictsAmong(on).map((conflict) => ({
    ...conflict,
    text: localize(`House.${conflict.reason}`, { one: ruleName(conflict.one), other: ruleName(conflict.other) }),
  }));
}
