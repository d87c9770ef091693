import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { story } from "./rule";
import { view } from "./view";

export const storyRule: HouseRuleDefinition = { ...story, view };
