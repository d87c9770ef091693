import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { dicePool } from "./rule";
import { view } from "./view";

export const dicePoolRule: HouseRuleDefinition = { ...dicePool, view };
