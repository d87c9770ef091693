// Modules are often plain JavaScript, where a misspelt member would otherwise make a rule that silently does nothing.
import { isJsonObject } from "../data/json";
import { type HouseRule, PLAIN_RULES, RULE_AREAS, THEMES } from "../rules/engine/hooks";
import { ruleDefinitions } from "../rules/engine/registry";
import { settingsFor } from "../rules/engine/switches";
import { PLAIN_OPTIONS } from "../rules/model/options";
import type { HouseRuleDefinition, HouseRuleView } from "../ui/blocks/view";

interface Expected {
  /** Completes "… must be". */
  description: string;
  accepts(value: unknown): boolean;
}

type Members<Shape> = Record<keyof Shape, Expected>;

function ofType(type: string): Expected {
  return { description: `a ${type}`, accepts: (value) => typeof value === type };
}

function among(values: readonly unknown[]): Expected {
  return { description: `one of ${values.join(", ")}`, accepts: (value) => values.includes(value) };
}

function recordOf(description: string, accepts: (value: unknown) => boolean): Expected {
  return { description, accepts: (value) => isJsonObject(value) && Object.values(value).every(accepts) };
}

const FUNCTION = ofType("function");
const BOOLEAN = ofType("boolean");
const OBJECT: Expected = { description: "an object", accepts: isJsonObject };
const ARRAY: Expected = { description: "an array", accepts: Array.isArray };
const FUNCTIONS = recordOf("an object of functions", FUNCTION.accepts);

function isListOfStrings(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && value.every((each) => typeof each === "string");
}

/** An id is part of language keys and form fields, which Foundry splits at dots. */
const ID = /^[a-z][\w-]*$/i;

const DEFINITION: Members<Omit<HouseRuleDefinition, "isGame">> = {
  id: ofType("string"),
  theme: among(THEMES),
  settings: recordOf('an object of lists of strings, such as { bonus: ["1", "2"] }', isListOfStrings),
  needs: {
    description: "a rule that is already registered, given as { id }",
    accepts: (value) => isJsonObject(value) && isRegistered(value.id),
  },
  replaces: among(RULE_AREAS),
  changes: {
    description: `one of ${RULE_AREAS.join(", ")}, or a list of them`,
    accepts: (value) => [value].flat().every(among(RULE_AREAS).accepts),
  },
  ownSetting: BOOLEAN,
  anyGame: BOOLEAN,
  cardEffects: FUNCTIONS,
  rule: { description: "an object or a function", accepts: (value) => isJsonObject(value) || FUNCTION.accepts(value) },
  view: OBJECT,
};

const RULE: Members<HouseRule> = {
  inForecast: BOOLEAN,
  inPrint: BOOLEAN,
  skills: OBJECT,
  ladder: OBJECT,
  bigBonus: ofType("number"),
  traits: FUNCTION,
  texts: FUNCTION,
  importedHarm: FUNCTION,
  withdraws: {
    description: `a list of any of ${PLAIN_RULES.join(", ")}`,
    accepts: (value) => Array.isArray(value) && value.every(among(PLAIN_RULES).accepts),
  },
  teamwork: OBJECT,
  advancement: OBJECT,
  buildWarnings: FUNCTION,
  sessionChips: FUNCTION,
  offersKnack: FUNCTION,
  endurance: FUNCTION,
  additions: FUNCTION,
  character: FUNCTION,
  modifiers: FUNCTION,
  dice: FUNCTION,
  allowsManyTargets: FUNCTION,
  response: FUNCTION,
  attackTotal: FUNCTION,
  hit: FUNCTION,
  poolAfterHits: FUNCTION,
  directHarm: FUNCTION,
  rollCard: FUNCTION,
  effects: FUNCTION,
  upNow: FUNCTION,
  oneActionPerTurn: BOOLEAN,
  trackerPlace: FUNCTION,
  waitingOnCard: FUNCTION,
  waiting: FUNCTION,
  check: FUNCTION,
  commands: FUNCTIONS,
  automaticCommands: FUNCTION,
  applyChange: FUNCTION,
};

const VIEW: Members<HouseRuleView> = {
  vitals: FUNCTION,
  skills: FUNCTION,
  notes: FUNCTION,
  pool: FUNCTION,
  pools: FUNCTION,
  knackFields: FUNCTION,
  knackTerms: FUNCTION,
  choices: FUNCTION,
  dice: FUNCTION,
  response: FUNCTION,
  roll: FUNCTION,
  row: FUNCTION,
  sheetButtons: FUNCTION,
  rowButtons: FUNCTION,
  init: FUNCTION,
  card: FUNCTION,
  hiddenCard: FUNCTION,
  dock: FUNCTION,
  drawer: FUNCTION,
  strip: FUNCTION,
  waiting: FUNCTION,
  round: FUNCTION,
  printedRules: FUNCTION,
  controls: FUNCTIONS,
  tools: ARRAY,
  rulesPages: OBJECT,
  rewords: {
    description: "an array or a function",
    accepts: (value) => Array.isArray(value) || FUNCTION.accepts(value),
  },
  editSettings: FUNCTION,
};

function isRegistered(id: unknown): boolean {
  return ruleDefinitions().some((definition) => definition.id === id);
}

/** `path` names the object in a message: "rule." or "view.", or nothing for the definition itself. */
function problemWithMembers(given: unknown, members: Record<string, Expected>, path: string): string | undefined {
  for (const [name, value] of Object.entries(given ?? {})) {
    const expected = Object.hasOwn(members, name) ? members[name] : undefined;
    if (!expected) return `${path}${name} is not known. Use one of ${Object.keys(members).join(", ")}`;
    if (value !== undefined && !expected.accepts(value)) return `${path}${name} must be ${expected.description}`;
  }
  return undefined;
}

function problemWithRule(definition: HouseRuleDefinition): string | undefined {
  const { rule } = definition;
  if (!rule) return "it has no rule. One that only shows something has rule: {}";
  const built = typeof rule === "function" ? rule(settingsFor(definition)) : rule;
  return isJsonObject(built) ? problemWithMembers(built, RULE, "rule.") : "rule must return an object";
}

function problemWith(definition: HouseRuleDefinition): string | undefined {
  const { id, view } = definition;
  if (typeof id !== "string" || !ID.test(id)) return "its id must be a letter, then letters, digits, - or _";
  if (isRegistered(id) || id in PLAIN_OPTIONS) return "its id is already in use";
  return (
    problemWithMembers(definition, DEFINITION, "") ??
    problemWithRule(definition) ??
    problemWithMembers(view, VIEW, "view.")
  );
}

/** Throws a TypeError that names the first thing wrong. The messages are for developers, so they are not translated. */
export function checkDefinition(definition: HouseRuleDefinition): void {
  if (!isJsonObject(definition)) throw new TypeError("registerHouseRule takes an object with an id and a rule.");
  const problem = problemWith(definition);
  if (problem) throw new TypeError(`The house rule "${definition.id}" was not registered: ${problem}.`);
}
