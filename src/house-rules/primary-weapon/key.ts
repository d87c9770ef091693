import { RuleKey } from "../../rules/engine/rule-key";

export const PRIMARY_WEAPON = new RuleKey("primaryWeapon");
