import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { mayPress } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { MOST_WOUNDS, SMALLEST_WOUNDING_HIT, type WoundCommands, WOUNDS } from "./rule";

/** The language keys that say which hits can become a wound. A rule that changes this rewords them. */
export const WOUND_THRESHOLD_KEYS = ["Refusal.hitTooSmall", "Print.Rule.wound.text"];

function nameKey(actor: string): string {
  return `wound ${actor}`;
}

export const view: HouseRuleView = {
  response({ card, response, draft }) {
    const actor = response.who.uuid;
    // The name is filled in from the draft when the button is pressed.
    const press = WOUNDS.press("take", { card: card.id, revision: card.revision, actor, name: "?" });
    if (!mayPress(WOUNDS, press)) return [];
    const input = { key: nameKey(actor), label: localize("Wound.name"), value: draft[nameKey(actor)] };
    return [{ input, buttons: [{ ...press, label: localize("Wound.take"), primary: true }] }];
  },

  printedRules() {
    const text = localize("Print.Rule.wound.text", { wounds: MOST_WOUNDS, hit: SMALLEST_WOUNDING_HIT });
    return [{ term: localize("Print.Rule.wound.term"), text }];
  },

  controls: {
    take: (details: WoundCommands["take"], draft) =>
      send(WOUNDS.command("take", { ...details, name: draft[nameKey(details.actor)] ?? "" })),
  },
};
