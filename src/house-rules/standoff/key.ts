import { RuleKey } from "../../rules/engine/rule-key";

export const STANDOFF = new RuleKey("standoff");
