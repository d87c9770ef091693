import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import { checkedList } from "../../../rules/house/rules/skill-lists/checking";
import { sayIt } from "../../../ui/labels";
import type { HouseFace } from "../face";

export { skillLists as rule } from "../../../rules/house/rules/skill-lists";

export const face: HouseFace = {
  rewords: ["Horror.eitherSkill", "Refusal.cannotCast"],

  strip() {
    const { list, own } = table.options.house.find(({ id }) => id === "skillLists")?.settings ?? {};
    const flaw = game.user.isGM && list === "own" && checkedList(own).flaw;
    if (!flaw) return [];
    return [
      {
        icon: "warning",
        text: say("House.skillLists.fallback"),
        note: own ? sayIt(flaw) : say("House.skillLists.noneYet"),
      },
    ];
  },

  editSettings: async (settings, revise) => (await import("./skill-lists/editor")).openEditor(settings, revise),
};
