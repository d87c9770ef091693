import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import type { HouseRuleView } from "../../ui/blocks/view";
import { localizeText } from "../../ui/format/labels";
import { checkedList } from "./checking";

export const view: HouseRuleView = {
  rewords: ["Horror.eitherSkill", "Refusal.cannotCast"],

  strip() {
    const { list, own } = table.options.house.find(({ id }) => id === "skillLists")?.settings ?? {};
    const flaw = game.user.isGM && list === "own" && checkedList(own).flaw;
    if (!flaw) return [];
    return [
      {
        icon: "warning",
        text: localize("House.skillLists.fallback"),
        note: own ? localizeText(flaw) : localize("House.skillLists.noneYet"),
      },
    ];
  },

  editSettings: async (settings, revise) => (await import("./editor-window")).openEditor(settings, revise),
};
