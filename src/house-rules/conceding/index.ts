import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { conceding } from "./rule";
import { view } from "./view";

export const concedingRule: HouseRuleDefinition = { ...conceding, view };
