// Marks that no card will see to, as when a house rule is switched and that fells or raises someone.
import { currentOptions } from "../../data/settings/table-options";
import { sceneCount } from "../../data/settings/table-state";
import { activeRules, ruleOf } from "../../rules/engine/registry";
import { POOLS } from "../../rules/model/pool";
import { actorAt } from "../foundry/documents";
import { everyActor } from "../world/models";
import { statusesSyncedFor, syncStatuses } from "../world/statuses";
import { isReferee } from "./lease";

/** The fields of each actor whose marks wait for a referee. No others are touched, since a GM may have set them by hand. */
const waiting = new Map<Actor, readonly string[]>();

export function syncStatusesLater(actor: Actor, fields: readonly string[] = POOLS): void {
  waiting.set(actor, [...new Set([...(waiting.get(actor) ?? []), ...fields])]);
}

/** Names what can move a pool with no change to its actor: the rules with a `character` hook, and the scene. */
function poolDependencies(): string {
  const rules = activeRules(currentOptions()).filter((active) => ruleOf(active)?.character);
  return rules.length > 0 ? `${sceneCount.get().current} ${JSON.stringify(rules)}` : "";
}

function isEveryoneSynced(): boolean {
  return statusesSyncedFor.get() === poolDependencies();
}

/** Otherwise a tab that took over later would mark them again, over whatever the GM had set since. */
export function forgetSyncedActors(): void {
  if (!isReferee() && isEveryoneSynced()) waiting.clear();
}

/** The last referee may have left before it had marked everyone, and this tab may not have seen whom that concerned. */
export function resumeSyncing(): void {
  if (!isEveryoneSynced()) for (const actor of everyActor()) syncStatusesLater(actor);
}

export async function syncWaitingActors(): Promise<void> {
  for (const [actor, fields] of waiting) {
    if (!isReferee()) return;
    try {
      if (actorAt(actor.uuid)) await syncStatuses(actor, fields);
      if (waiting.get(actor) === fields) waiting.delete(actor);
    } catch (error) {
      console.warn(`Could not mark ${actor.name}.`, error);
    }
  }
  if (waiting.size > 0 || !isReferee() || isEveryoneSynced()) return;
  await statusesSyncedFor
    .set(poolDependencies())
    .catch((error: unknown) => console.warn("Could not record that everyone is marked.", error));
}
