import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { popcorn } from "./rule";
import { view } from "./view";

export const popcornRule: HouseRuleDefinition = { ...popcorn, view };
