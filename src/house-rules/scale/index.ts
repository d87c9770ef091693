import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { scale } from "./rule";

export const scaleRule: HouseRuleDefinition = scale;
