// Updates token statuses that no card will update, as when switching a house rule empties or refills a pool.
import { currentOptions } from "../../data/settings/table-options";
import { sceneCount } from "../../data/settings/table-state";
import { activeRules, ruleOf } from "../../rules/engine/registry";
import { POOLS } from "../../rules/model/pool";
import { actorAt } from "../foundry/documents";
import { everyActor } from "../world/models";
import { statusesSyncedFor, syncStatuses } from "../world/statuses";
import { isReferee, isStillReferee, RefereeChanged, requireMayWrite } from "./lease";

/** For each actor, the fields whose statuses the referee has yet to sync. The GM may have set the others by hand. */
const waiting = new Map<Actor, readonly string[]>();

export function syncStatusesLater(actor: Actor, fields: readonly string[] = POOLS): void {
  waiting.set(actor, [...new Set([...(waiting.get(actor) ?? []), ...fields])]);
}

/**
 * A key, as the setting stores it, for all that can change a pool with no write to its actor: the scene, and some
 * rules.
 */
function poolDependencies(): string {
  const rules = activeRules(currentOptions()).filter((active) => ruleOf(active)?.character);
  return rules.length > 0 ? `${sceneCount.get().current} ${JSON.stringify(rules)}` : "";
}

function isEveryoneSynced(): boolean {
  return statusesSyncedFor.get() === poolDependencies();
}

/**
 * Once the referee has synced everyone, other tabs drop their lists, or a successor would undo the GM's later edits.
 */
export function forgetSyncedActors(): void {
  if (!isReferee() && isEveryoneSynced()) waiting.clear();
}

/** If the last referee left before it had synced everyone, this tab cannot know who is left, so it syncs them all. */
export function resumeSyncing(): void {
  if (!isEveryoneSynced()) for (const actor of everyActor()) syncStatusesLater(actor);
}

export async function syncWaitingActors(): Promise<void> {
  for (const [actor, fields] of waiting) {
    if (!(await isStillReferee())) return;
    try {
      if (actorAt(actor.uuid)) await syncStatuses(actor, fields, requireMayWrite);
      if (waiting.get(actor) === fields) waiting.delete(actor);
    } catch (error) {
      if (error instanceof RefereeChanged) return;
      console.warn(`Could not update the statuses of ${actor.name}.`, error);
    }
  }
  if (waiting.size > 0 || isEveryoneSynced() || !(await isStillReferee())) return;
  await statusesSyncedFor
    .set(poolDependencies())
    .catch((error: unknown) => console.warn("Could not record that all statuses are up to date.", error));
}
