// What other rules may read of an explosive.
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";

/** On an attack with an explosive and on each answer to it, how many share the total. */
export const BLAST = new RuleStateKey<number>("blast");

/** On an answer to an explosive that someone else has caught. */
export const SPARED = new RuleStateKey<boolean>("spared");

export const EXPLOSIVES = new RuleKey("explosives");
