import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { absent } from "./rule";
import { view } from "./view";

export const absentRule: HouseRuleDefinition = { ...absent, view };
