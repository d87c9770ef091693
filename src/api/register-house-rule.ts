import { addRule } from "../data/settings/table-options";
import { addRuleView } from "../ui/blocks/registry";
import type { HouseRuleDefinition } from "../ui/blocks/view";

export function registerHouseRule(definition: HouseRuleDefinition): void {
  if (definition.view) addRuleView(definition.id, definition.view);
  addRule(definition);
}
