import { localizeOr } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { activeRules } from "../../rules/engine/registry";
import { registerTool } from "../apps/gm-tools";
import { addRulesPages } from "../apps/rulebook";
import type { HouseRuleView } from "./view";

const views = new Map<string, HouseRuleView>();

export function isRuleOn(id: string): boolean {
  return activeRules(table.options).some((active) => active.id === id);
}

export function addRuleView(id: string, view: HouseRuleView): void {
  views.set(id, view);
  if (view.rulesPages) addRulesPages(id, view.rulesPages);
  for (const tool of view.tools ?? []) {
    // Its rule decides when it is on offer.
    registerTool({ ...tool, anyGame: true, offered: () => isRuleOn(id) && (tool.offered?.() ?? game.user.isGM) });
  }
  view.init?.();
}

/** Empty for a rule that shows nothing, or is missing. */
export function viewOfRule(id: string): HouseRuleView {
  return views.get(id) ?? {};
}

/** The views of the rules that the table has on. */
export function activeViews(): HouseRuleView[] {
  return activeRules(table.options).map(({ id }) => viewOfRule(id));
}

export function ruleName(id: string): string {
  return localizeOr(`House.${id}.name`, id);
}
