import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { primaryWeapon } from "./rule";
import { view } from "./view";

export const primaryWeaponRule: HouseRuleDefinition = { ...primaryWeapon, view };
