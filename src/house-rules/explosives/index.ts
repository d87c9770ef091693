import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { explosives } from "./rule";
import { view } from "./view";

export const explosivesRule: HouseRuleDefinition = { ...explosives, view };
