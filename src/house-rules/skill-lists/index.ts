import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { skillLists } from "./rule";
import { view } from "./view";

export const skillListsRule: HouseRuleDefinition = { ...skillLists, view };
