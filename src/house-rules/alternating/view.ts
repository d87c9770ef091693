import type { HouseRuleView } from "../../ui/blocks/view";

export const view: HouseRuleView = {
  rewords: ["Turns.phase.heroes", "Turns.phase.enemies", "Turns.yetToAct", "Turns.noInitiative"],
};
