import { addRule } from "../data/settings/table-options";
import { addRuleView } from "../ui/blocks/registry";
import type { HouseRuleDefinition } from "../ui/blocks/view";
import { checkDefinition } from "./check-definition";

/** Adds a switch to the House rules window. Call it from `init`, on every client. A bad definition throws. */
export function registerHouseRule(definition: HouseRuleDefinition): void {
  checkDefinition(definition);
  if (definition.view) addRuleView(definition.id, definition.view);
  addRule(definition);
}
