import { addRule } from "../data/settings/table-options";
import { localize } from "../platform/foundry/localize";
import { messageOf, warnUntilDismissed } from "../platform/foundry/notifications";
import { addRuleView, ruleName } from "../ui/blocks/registry";
import type { HouseRuleDefinition } from "../ui/blocks/view";
import { checkDefinition } from "./check-definition";
import { guardDefinition, type RuleFault } from "./guard-definition";

const reported = new Set<string>();

/** Once for each function, since a faulty one runs again on every redraw. */
export function reportFault({ rule, member, error }: RuleFault): void {
  const key = `${rule} ${member}`;
  if (reported.has(key)) return;
  reported.add(key);
  console.error(`The house rule "${rule}" has a fault in ${member}.`, error);
  const tell = (): void =>
    warnUntilDismissed(localize("House.fault", { rule: ruleName(rule), member, problem: messageOf(error) }));
  // Actors are prepared before there are notifications.
  if (game.ready) tell();
  else Hooks.once("ready", tell);
}

/** Adds a switch to the House rules window. Call it from `init`, on every client. A bad definition throws. */
export function registerHouseRule(given: HouseRuleDefinition): void {
  checkDefinition(given);
  const definition = guardDefinition(given, reportFault);
  if (definition.view) addRuleView(definition.id, definition.view);
  addRule(definition);
}
