import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { compels } from "./rule";
import { view } from "./view";

export const compelsRule: HouseRuleDefinition = { ...compels, view };
