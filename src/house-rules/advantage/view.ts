import { localize } from "../../platform/foundry/localize";
import type { HouseRuleView } from "../../ui/blocks/view";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { MODE, MODES } from "./rule";

export const view: HouseRuleView = {
  choices({ draft, roller }) {
    const choices = MODES.map((mode) => {
      const key = choiceKey(mode, roller.uuid);
      return { key, label: localize(`House.advantage.choice.${mode}`), ticked: Boolean(draft[key]) };
    });
    return [{ choices, note: choices.every(({ ticked }) => ticked) ? localize("House.advantage.cancel") : "" }];
  },

  dice({ roll }) {
    const mode = MODE.get(roll);
    return mode ? [{ note: localize(`House.advantage.kept.${mode}`) }] : [];
  },
};
