import type { AttackContext } from "../../rules/engine/hooks";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { TargetResponse } from "../../rules/model/roll";
import { reachOf } from "../../rules/scenes/zones";

/** A thrown object reaches as far as a gun, whatever skill it is made with. */
export function withThrowingReach(
  response: TargetResponse,
  { table, attacker, target }: AttackContext,
): TargetResponse {
  if (response.reach === "within") return response;
  return { ...response, reach: reachOf(table.positions(attacker.uuid, target.uuid), "shoot", "grit") };
}

/** The key, among a roll's choices, that throws the weapon in hand. */
export const THROW_CHOICE = "throwWeapon";

/** On an attack: the name of the weapon that was thrown. */
export const THROWN = new RuleStateKey<string>("thrown");
