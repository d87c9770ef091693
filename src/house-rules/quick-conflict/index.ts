import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { quickConflict } from "./rule";
import { view } from "./view";

export const quickConflictRule: HouseRuleDefinition = { ...quickConflict, view };
