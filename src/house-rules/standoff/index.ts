import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { standoff } from "./rule";
import { view } from "./view";

export const standoffRule: HouseRuleDefinition = { ...standoff, view };
