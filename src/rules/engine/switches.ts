// From the switches that a world stores to the house rules that are on.
import { type ActiveRule, PLAIN_OPTIONS, type RuleSettings, type TableOptions } from "../model/options";
import type { RuleDefinition } from "./hooks";
import { ruleDefinitions, addOnGame, switchableRules } from "./registry";

/** A rule that is switched off keeps its settings. */
export interface RuleSwitch extends ActiveRule {
  on: boolean;
}

/** The settings of each rule or option that a preset switches on, by its id. */
export type Preset = Record<string, RuleSettings>;

export function clashes(one: RuleDefinition, other: RuleDefinition): boolean {
  const displaces = ({ replaces }: RuleDefinition, rival: RuleDefinition): boolean =>
    replaces !== undefined && [rival.replaces, rival.changes].flat().includes(replaces);
  return one !== other && (displaces(one, other) || displaces(other, one));
}

/** Why the rule `one` cannot be on. */
export interface RuleConflict {
  reason: "clash" | "needs";
  one: string;
  other: string;
}

/** Of two rules that clash, the conflict belongs to one that lacks what it needs, or else to the one registered later. */
export function conflictsAmong(on: ReadonlySet<string>): RuleConflict[] {
  const wanted = ruleDefinitions().filter(({ id }) => on.has(id));
  const accepted: RuleDefinition[] = [];
  const conflicts: RuleConflict[] = [];
  for (const definition of wanted) {
    const { id: one, needs } = definition;
    const lacking = needs && !accepted.some(({ id }) => id === needs.id) ? needs.id : undefined;
    const rivals = (lacking ? wanted : accepted).filter((other) => clashes(definition, other));
    for (const rival of rivals) conflicts.push({ reason: "clash", one, other: rival.id });
    if (lacking) conflicts.push({ reason: "needs", one, other: lacking });
    else if (rivals.length === 0) accepted.push(definition);
  }
  return conflicts;
}

/** With the default for any setting that is missing or invalid. */
export function settingsFor({ settings = {} }: RuleDefinition, stored: RuleSettings = {}): RuleSettings {
  const result = { ...stored };
  for (const [key, values] of Object.entries(settings)) {
    result[key] = values.find((value) => value === String(stored[key])) ?? values[0];
  }
  return result;
}

/**
 * A value can keep details under its own name: with `list: "own"`, the list itself is in `own`. Every card stores a
 * copy of the settings, so the details of values that are not chosen are left out.
 */
function settingsInUse(definition: RuleDefinition, stored?: RuleSettings): RuleSettings {
  const settings = settingsFor(definition, stored);
  const unchosen = Object.entries(definition.settings ?? {}).flatMap(([key, values]) =>
    values.filter((value) => value !== settings[key]),
  );
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !unchosen.includes(key)));
}

/**
 * `booleans` are the world's true-or-false options, by key. A macro can store switches that the window would refuse,
 * so a rule with a conflict is left off.
 */
export function optionsFrom(switches: readonly RuleSwitch[], booleans: Record<string, boolean> = {}): TableOptions {
  const switchOf = (id: string): RuleSwitch | undefined => switches.find((each) => each.id === id);
  const wanted = switchableRules().filter(({ id, ownSetting }) => (ownSetting ? booleans[id] : switchOf(id)?.on));
  const on = new Set(wanted.map(({ id }) => id));
  for (const { one } of conflictsAmong(on)) on.delete(one);

  const game = addOnGame();
  const options: TableOptions = game
    ? { ...PLAIN_OPTIONS, house: [game] }
    : { ...PLAIN_OPTIONS, ...booleans, house: [] };
  for (const definition of wanted) {
    const { id, ownSetting } = definition;
    if (ownSetting) options[id] = on.has(id);
    else if (on.has(id)) options.house.push({ id, settings: settingsInUse(definition, switchOf(id)?.settings) });
  }
  return options;
}
