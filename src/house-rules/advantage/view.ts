import { localize } from "../../platform/foundry/localize";
import type { HouseRuleView } from "../../ui/blocks/view";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { LEANING, LEANINGS } from "./rule";

export const view: HouseRuleView = {
  choices({ draft, roller }) {
    const choices = LEANINGS.map((leaning) => {
      const key = choiceKey(leaning, roller.uuid);
      return { key, label: localize(`House.advantage.choice.${leaning}`), ticked: Boolean(draft[key]) };
    });
    return [{ choices, note: choices.every(({ ticked }) => ticked) ? localize("House.advantage.cancel") : "" }];
  },

  dice({ roll }) {
    const leaning = LEANING.get(roll);
    return leaning ? [{ note: localize(`House.advantage.kept.${leaning}`) }] : [];
  },
};
