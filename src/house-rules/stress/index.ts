import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { stress } from "./rule";
import { view } from "./view";

export const stressRule: HouseRuleDefinition = { ...stress, view };
