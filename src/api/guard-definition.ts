// A fault in a house rule must not be stored in the world, or take a sheet or a card down with it. So each of a rule's
// functions is wrapped: one that throws, or returns something unusable, is reported and counts as absent for that call.
import type { ZodMiniType } from "zod/mini";
import english from "zod/v4/locales/en.js";
import { OutOfDice } from "../rules/engine/out-of-dice";
import type { HouseRule } from "../rules/engine/hooks";
import { sum } from "../rules/engine/numbers";
import { refuse, Refused } from "../rules/engine/refusal";
import type { RuleSettings } from "../rules/model/options";
import type { HouseRuleDefinition } from "../ui/blocks/view";
import { COMMAND_RESULT, RULE_RESULTS, VIEW_RESULTS } from "./result-schemas";

export interface RuleFault {
  rule: string;
  /** Such as "rule.hit" or "view.vitals". */
  member: string;
  error: unknown;
}

type Report = (member: string, error: unknown) => void;

/** The messages are for developers, so they are not translated. */
const MESSAGES = { error: english().localeError };

function requireUsable(result: unknown, schema: ZodMiniType): void {
  if (result instanceof Promise) throw new TypeError("It returned a promise, and must not be async.");
  const [issue] = schema.safeParse(result, MESSAGES).error?.issues ?? [];
  if (issue) throw new TypeError(`${["result", ...issue.path].join(".")}: ${issue.message}`);
}

/** A copy of `functions` in which each that has a schema is wrapped. After a fault, it returns what `onFault` does. */
function guarded<Functions extends object>(
  functions: Functions,
  schemas: Record<string, ZodMiniType>,
  onFault: (name: string, error: unknown) => unknown,
): Functions {
  const wrappers: Record<string, unknown> = {};
  for (const [name, original] of Object.entries(functions)) {
    const schema = schemas[name];
    if (!schema || typeof original !== "function") continue;
    wrappers[name] = (...args: unknown[]): unknown => {
      try {
        const result: unknown = original.apply(functions, args);
        requireUsable(result, schema);
        return result;
      } catch (error) {
        // These two are how a rule refuses a command and asks for dice.
        if (error instanceof Refused || error instanceof OutOfDice) throw error;
        return onFault(name, error);
      }
    };
  }
  return { ...functions, ...wrappers };
}

function guardedRule(id: string, original: HouseRule, report: Report): HouseRule {
  const rule = guarded(original, RULE_RESULTS, report);
  const { commands, poolAfterHits } = rule;
  if (commands) {
    const refuseCommand = (act: string, error: unknown): never => {
      report(`commands.${act}`, error);
      return refuse("ruleFault", { rule: id });
    };
    const schemas = Object.fromEntries(Object.keys(commands).map((act) => [act, COMMAND_RESULT]));
    rule.commands = guarded(commands, schemas, refuseCommand);
  }
  if (poolAfterHits) {
    // The forecast uses this in place of its own subtraction, so it needs a number even after a fault.
    rule.poolAfterHits = (character, pool, hits) =>
      poolAfterHits(character, pool, hits) ?? Math.max(0, character[pool].value - sum(hits));
  }
  return rule;
}

export function guardDefinition(
  definition: HouseRuleDefinition,
  onFault: (fault: RuleFault) => void,
): HouseRuleDefinition {
  const { id, rule, view } = definition;
  const reportIn =
    (part: "rule" | "view"): Report =>
    (name, error) => {
      onFault({ rule: id, member: `${part}.${name}`, error });
    };
  const build = (settings: RuleSettings): HouseRule => {
    try {
      return guardedRule(id, typeof rule === "function" ? rule(settings) : rule, reportIn("rule"));
    } catch (error) {
      onFault({ rule: id, member: "rule", error });
      return {};
    }
  };
  return {
    ...definition,
    rule: typeof rule === "function" ? build : build({}),
    view: view && guarded(view, VIEW_RESULTS, reportIn("view")),
  };
}
