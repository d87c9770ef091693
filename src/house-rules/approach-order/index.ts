import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { approachOrder } from "./rule";
import { view } from "./view";

export const approachOrderRule: HouseRuleDefinition = { ...approachOrder, view };
