import { onOptionsChange } from "../../data/settings/table-options";
import { table } from "../../platform/world/table";
import { activeRules } from "../../rules/engine/registry";
import type { Preset } from "../../rules/engine/switches";
import { oneAtATime } from "../../ui/apps/controls";
import { registerMenu } from "../../ui/apps/settings-menu";
import { addToStrip } from "../../ui/apps/strip";
import { blockViews, houseCardText, houseCardView } from "../../ui/blocks/drawing";
import { pressBlockButton } from "../../ui/blocks/presses";
import { viewOfRule } from "../../ui/blocks/registry";
import { applyRewordings } from "../../ui/blocks/rewording";
import { registerCardView } from "../../ui/cards/registry";
import { refuseClashingSettings } from "./clashes";
import { warnOfMissingRules } from "./missing";
import { openHouseRules } from "./window";

interface StripView {
  /** One for each house rule that has something to show. */
  plaques: { blocks: ReturnType<typeof blockViews> }[];
}

function stripView(): StripView | null {
  const plaques = activeRules(table.options)
    .map(({ id }) => ({ blocks: blockViews(id, viewOfRule(id).strip?.() ?? []) }))
    .filter(({ blocks }) => blocks.length > 0);
  return plaques.length > 0 ? { plaques } : null;
}

/** A change of rules renders the sheets of the world's actors. This renders the rest: items, and compendium entries. */
function renderOtherSheets(): void {
  for (const window of foundry.applications.instances.values()) {
    const subject = "document" in window ? window.document : undefined;
    if (subject instanceof Item || (subject instanceof Actor && subject.pack)) subject.render(false);
  }
}

/** The interface that all house rules share: the "House rules" window, their chat card, the strip and reworded text. */
export function registerHouseRuleInterface(presets: Record<string, Preset>): void {
  registerMenu("houseRules", "fa-solid fa-scale-balanced", () => openHouseRules(presets));
  registerCardView("house", { template: "house-rules/card", view: houseCardView, text: houseCardText });
  addToStrip("house-rules/strip", stripView, oneAtATime({ house: (control) => pressBlockButton(control) }));
  // Foundry loads the language files after `init`.
  Hooks.once("setup", () => applyRewordings());
  onOptionsChange(applyRewordings);
  onOptionsChange(renderOtherSheets);
  Hooks.once("ready", warnOfMissingRules);
  refuseClashingSettings();
}
