// The sets of switches that can be chosen in one step.
import { dequal } from "dequal";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { addOnGame } from "../../rules/engine/registry";
import type { Preset } from "../../rules/engine/switches";
import type { RuleSettings } from "../../rules/model/options";
import { optionsIn, storedDraft, storeDraft, type SwitchDraft } from "./switch-draft";

const presets = new Map<string, Preset>();
let games: readonly string[] = [];

/** `wholeGames` are the ids of those that a new world's welcome offers. */
export function registerPresets(all: Record<string, Preset>, wholeGames: readonly string[]): void {
  for (const [id, preset] of Object.entries(all)) presets.set(id, preset);
  games = wholeGames;
}

export interface PresetView {
  name: string;
  label: string;
  chosen: boolean;
}

/** The draft with exactly the preset's rules on. The settings of the others are kept. */
export function withPreset({ settings }: SwitchDraft, id: string): SwitchDraft {
  const preset = Object.entries(presets.get(id) ?? {});
  const changed = preset.map(([rule, values]): [string, RuleSettings] => [rule, { ...settings.get(rule), ...values }]);
  return { on: new Set(preset.map(([rule]) => rule)), settings: new Map([...settings, ...changed]) };
}

export function presetViews(draft: SwitchDraft, ids: readonly string[] = [...presets.keys()]): PresetView[] {
  if (addOnGame()) return [];
  const options = optionsIn(draft);
  return ids.map((name) => ({
    name,
    label: localize(`House.Preset.${name}`),
    chosen: dequal(options, optionsIn(withPreset(draft, name))),
  }));
}

/** Once one has been chosen, the way back to the plain game is among them. */
export function gameViews(): PresetView[] {
  const views = presetViews(storedDraft(), games);
  return views.some(({ chosen }) => chosen) ? [...views, ...presetViews(storedDraft(), ["byTheBook"])] : views;
}

/** False if it was refused, which the user has then been told. */
export async function applyPreset(id: string): Promise<boolean> {
  if (!game.user.isGM) warn(localize("Refusal.gmOnly"));
  else if (addOnGame()) warn(localize("Refusal.notInThisGame"));
  else if (!presets.has(id))
    warn(localize("Refusal.unknownChoice", { value: String(id), choices: [...presets.keys()].join(", ") }));
  else {
    await storeDraft(withPreset(storedDraft(), id));
    return true;
  }
  return false;
}
