import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { advantage } from "./rule";
import { view } from "./view";

export const advantageRule: HouseRuleDefinition = { ...advantage, view };
