import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { extendedContest } from "./rule";
import { view } from "./view";

export const extendedContestRule: HouseRuleDefinition = { ...extendedContest, view };
