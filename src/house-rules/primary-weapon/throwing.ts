import type { AttackContext } from "../../rules/engine/hooks";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { TargetResponse } from "../../rules/model/roll";
import { reachOf } from "../../rules/scenes/zones";

/** A throw carries as far as a gun, whatever skill it is made with. */
export function withThrowingReach(
  response: TargetResponse,
  { table, attacker, target }: AttackContext,
): TargetResponse {
  return response.reach === "within"
    ? response
    : { ...response, reach: reachOf(table.positions(attacker.uuid, target.uuid), "shoot", "grit") };
}

/** On an attack, the name of the weapon that was thrown. */
export const THROWN = new RuleStateKey<string>("thrown");
