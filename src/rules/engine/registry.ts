// The house rules that have been registered, and those of them that a table or a card has on.
import type { CardType } from "../model/card";
import type { ActiveRule, TableOptions } from "../model/options";
import type { HouseRule, PlainRule, RuleDefinition } from "./hooks";

const definitions = new Map<string, RuleDefinition>();
/** The rules with a setting of their own. They have no other settings, so one entry serves every table. */
const withOwnSetting: ActiveRule[] = [];

/** The add-on game. It has no settings either. */
let game: ActiveRule | undefined;

export function addRuleDefinition(definition: RuleDefinition): void {
  if (definition.isGame) game = { id: definition.id, settings: {} };
  definitions.set(definition.id, definition);
  if (definition.ownSetting) withOwnSetting.push({ id: definition.id, settings: {} });
}

/** In the order of registration. */
export function ruleDefinitions(): RuleDefinition[] {
  return [...definitions.values()];
}

/** The ids among these that no one has registered, as when a rule's module is switched off. */
export function missingRules(rules: readonly { id: string }[]): string[] {
  return rules.map(({ id }) => id).filter((id) => !definitions.has(id));
}

/** The rule that has this type of card as a sub-type of its own. */
export function ruleWithCardType(type: CardType): RuleDefinition | undefined {
  return ruleDefinitions().find(({ cardEffects }) => cardEffects?.[type]);
}

export function activeRules(options: TableOptions): ActiveRule[] {
  return [...options.house, ...withOwnSetting.filter(({ id }) => options[id])];
}

/** Some rules take a while to build from their settings, and the forecast asks for them very often. */
const built = new WeakMap<ActiveRule, HouseRule>();

/** Undefined if the rule is missing. */
export function ruleOf(active: ActiveRule): HouseRule | undefined {
  const rule = definitions.get(active.id)?.rule;
  if (typeof rule !== "function") return rule;
  if (!built.has(active)) built.set(active, rule(active.settings));
  return built.get(active);
}

/** The game that a module has put in place of the system's own, if one has. */
export function addOnGame(): ActiveRule | undefined {
  return game;
}

export function addOnRule(): HouseRule | undefined {
  return game && ruleOf(game);
}

/** The rules that the table may switch on and off. */
export function switchableRules(): RuleDefinition[] {
  return ruleDefinitions().filter(({ anyGame }) => !game || anyGame);
}

export function houseRules(options: TableOptions): HouseRule[] {
  return activeRules(options).flatMap((active) => ruleOf(active) ?? []);
}

/** Passes a value through each rule in turn. Where `apply` returns undefined, the value stays as it is. */
export function applyHouseRules<Value>(
  options: TableOptions,
  value: Value,
  apply: (rule: HouseRule, value: Value) => Value | undefined,
): Value {
  return houseRules(options).reduce((soFar, rule) => apply(rule, soFar) ?? soFar, value);
}

/** False if a house rule has withdrawn this part of the plain game. */
export function keepsPlainRule(options: TableOptions, plain: PlainRule): boolean {
  return !houseRules(options).some(({ withdraws }) => withdraws?.includes(plain));
}
