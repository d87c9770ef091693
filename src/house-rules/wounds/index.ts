import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { wounds } from "./rule";
import { view } from "./view";

export const woundsRule: HouseRuleDefinition = { ...wounds, view };
