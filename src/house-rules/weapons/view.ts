import { localize } from "../../platform/foundry/localize";
import type { HouseRuleView } from "../../ui/blocks/view";
import { isStoppedByArmor } from "./rule";

export const view: HouseRuleView = {
  response: ({ card, message, response }) =>
    isStoppedByArmor(response) && message.isContentVisible && card.state !== "undone"
      ? [{ icon: "setup", text: localize("House.weapons.opening", { name: card.who.name, target: response.who.name }) }]
      : [],
};
