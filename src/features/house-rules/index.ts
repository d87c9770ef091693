import { onOptionsChange } from "../../data/settings/table-options";
import { table } from "../../platform/world/table";
import { activeRules } from "../../rules/engine/registry";
import type { Preset } from "../../rules/engine/switches";
import { oneAtATime } from "../../ui/apps/controls";
import { registerMenu } from "../../ui/apps/settings-menu";
import { addToStrip } from "../../ui/apps/strip";
import { blockViews, houseCardView } from "../../ui/blocks/drawing";
import { pressBlockButton } from "../../ui/blocks/presses";
import { viewOfRule } from "../../ui/blocks/registry";
import { registerCardView } from "../../ui/cards/registry";
import { warnOfMissingRules } from "./missing";
import { applyRewordings } from "./rewording";
import { openHouseRules } from "./window";

function stripView(): object | null {
  const plaques = activeRules(table.options)
    .map(({ id }) => ({ blocks: blockViews(id, viewOfRule(id).strip?.() ?? []) }))
    .filter(({ blocks }) => blocks.length > 0);
  return plaques.length > 0 ? { plaques } : null;
}

/** The open sheets of Knacks and of compendium entries, which are not among the world's actors. */
function redrawOtherSheets(): void {
  for (const window of foundry.applications.instances.values()) {
    const subject = "document" in window && window.document;
    if (subject instanceof Item || (subject instanceof Actor && subject.pack)) subject.render(false);
  }
}

/** What every house rule shares on the screen: the window of switches, the card, the strip and the rewording. */
export function registerHouseRuleInterface(presets: Record<string, Preset>): void {
  registerMenu("houseRules", "fa-solid fa-scale-balanced", () => openHouseRules(presets));
  registerCardView("house", { template: "house-rules/card", view: houseCardView });
  addToStrip("house-rules/strip", stripView, oneAtATime({ house: (control) => pressBlockButton(control) }));
  // Foundry loads the language files after `init`.
  Hooks.once("setup", applyRewordings);
  onOptionsChange(applyRewordings);
  onOptionsChange(redrawOtherSheets);
  Hooks.once("ready", warnOfMissingRules);
}
