import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { weapons } from "./rule";
import { view } from "./view";

export const weaponsRule: HouseRuleDefinition = { ...weapons, view };
