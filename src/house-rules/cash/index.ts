import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { cash } from "./rule";
import { view } from "./view";

export const cashRule: HouseRuleDefinition = { ...cash, view };
