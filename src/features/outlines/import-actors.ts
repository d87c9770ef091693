import type { Outline, OutlineActor } from "../../analysis/outline/model";
import type { ActorData } from "../../analysis/stat-lines/actor-data";
import { isJsonObject, type JsonObject } from "../../data/json";
import { filed, ownActorData } from "../../data/outline/documents";
import { asFlags, tokenImageOf } from "../../data/system";
import { create, requireWritten, update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { characterData } from "../../platform/world/models";
import { skillList } from "../../platform/world/table";
import { POOLS } from "../../rules/model/pool";
import { changedParts, type DocumentParts, madeFlag, merged } from "./made";

function partsOf({ name, img, system }: ActorData & { img: string }): DocumentParts {
  const fields = Object.entries(system).map(([key, value]) => [key, { system: { [key]: value } }]);
  return {
    name: { name },
    picture: { img, prototypeToken: { texture: { src: tokenImageOf(img) } } },
    ...Object.fromEntries(fields),
  };
}

/** A pool keeps the damage that it has taken, and a skill that the outline has dropped goes back to nothing. */
function keepingPlay(actor: Actor, changes: JsonObject): JsonObject {
  const { system } = changes;
  if (!isJsonObject(system)) return changes;
  const pools = POOLS.flatMap((pool) => {
    const given = system[pool];
    return isJsonObject(given) ? [[pool, { max: given.max }]] : [];
  });
  const blanks = Object.keys(characterData(actor)?.skills ?? {}).map((skill) => [skill, 0]);
  const skills = isJsonObject(system.skills) && { skills: { ...Object.fromEntries(blanks), ...system.skills } };
  return { ...changes, system: { ...system, ...Object.fromEntries(pools), ...skills } };
}

async function copyOf({ id, known }: OutlineActor): Promise<JsonObject> {
  const original: unknown = await fromUuid(known?.uuid ?? "");
  if (!(original instanceof Actor)) throw new Error(localize("Refusal.packMissing"));
  return merged({ ...game.actors.fromCompendium(original) }, { _id: id, system: { secret: true } });
}

export async function importActors(outline: Outline): Promise<void> {
  for (const [index, actor] of outline.actors.entries()) {
    const existing = game.actors.get(actor.id);
    const own = ownActorData(actor, skillList());
    const parts = own ? partsOf(own) : {};
    const stamp = asFlags(madeFlag(outline, parts));
    const changes = existing ? Object.values(changedParts(existing, parts)) : [];
    if (existing && changes.length > 0)
      await update(existing, { ...keepingPlay(existing, merged(...changes)), ...stamp });
    if (existing) continue;
    const data = merged(
      own ? { ...own } : await copyOf(actor),
      parts.picture ?? {},
      filed(outline, "Actor", index),
      stamp,
    );
    requireWritten(await create(Actor.implementation, data, { keepId: true }));
  }
}
