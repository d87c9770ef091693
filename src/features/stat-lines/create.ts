import type { ActorData } from "../../analysis/stat-lines/actor-data";
import { numbered } from "../../analysis/stat-lines/choices";
import { requireWritten } from "../../platform/foundry/documents";

/** `ids` remembers the id given to each entry, so that trying again after a failure makes only what is missing. */
export async function createActors(wanted: ActorData[], ids: Map<string, string>): Promise<Actor[]> {
  const withIds = numbered(wanted.map((data) => JSON.stringify(data))).map((key, index) => {
    const _id = ids.get(key) ?? foundry.utils.randomID();
    ids.set(key, _id);
    return { ...wanted[index], _id };
  });
  const missing = withIds.filter(({ _id }) => !game.actors.has(_id));
  // Foundry's types would check `system` against models that they do not know.
  if (missing.length > 0) await Actor.implementation.createDocuments(missing as never, { keepId: true });
  return withIds.map(({ _id }) => requireWritten(game.actors.get(_id)));
}
