// The world settings that change the rules, read as one `TableOptions`.
import type { RuleDefinition } from "../../rules/engine/hooks";
import { addRuleDefinition } from "../../rules/engine/registry";
import { optionsFrom, type RuleSwitch } from "../../rules/engine/switches";
import type { TableOptions } from "../../rules/model/options";
import { Setting } from "./setting";

export const ruleSwitches = new Setting<{ rules: RuleSwitch[] }>("houseRules", { rules: [] });

/** The true-or-false options by key: the core's, and those of the rules with a setting of their own. */
export const optionSettings = new Map<string, Setting<boolean>>();

export const CORE_OPTIONS = ["firstSession", "manyTargets"];

let options: TableOptions | undefined;
const listeners: (() => void)[] = [];

/** The same object until a setting changes. */
export function currentOptions(): TableOptions {
  if (options) return options;
  const booleans = Object.fromEntries([...optionSettings].map(([key, setting]) => [key, setting.get()]));
  options = optionsFrom(ruleSwitches.get().rules, booleans);
  return options;
}

export function onOptionsChange(listener: () => void): void {
  listeners.push(listener);
}

function optionsChanged(): void {
  options = undefined;
  // Before `ready` there is nothing to draw again, and Foundry has yet to prepare the actors.
  if (game.ready) listeners.forEach((listener) => listener());
}

function registerOption(key: string, labels?: { name: string; hint: string }): void {
  const setting = new Setting<boolean>(key, false, { listed: true, labels });
  setting.register();
  setting.onChange(optionsChanged);
  optionSettings.set(key, setting);
}

/** Makes a rule one that this world can switch on. */
export function addRule(definition: RuleDefinition): void {
  const { id, ownSetting } = definition;
  addRuleDefinition(definition);
  if (ownSetting) registerOption(id, { name: `FM.House.${id}.name`, hint: `FM.House.${id}.summary` });
  optionsChanged();
}

export function registerTableOptions(): void {
  ruleSwitches.register();
  ruleSwitches.onChange(optionsChanged);
  for (const key of CORE_OPTIONS) registerOption(key);
  realDice.register();
}

/** It is no part of `TableOptions`, since it changes no rule and a preset should leave it alone. */
export const realDice = new Setting<boolean>("realDice", false, { listed: true });
