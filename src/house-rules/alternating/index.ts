import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { alternating } from "./rule";
import { view } from "./view";

export const alternatingRule: HouseRuleDefinition = { ...alternating, view };
