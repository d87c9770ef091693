import { documentType } from "./document-types";
import { applyChanges, asData, asDataArray, type Data, deepClone } from "./objects";
import type { World, Write } from "./protocol";

export function joinUuid(parentUuid: string | null, documentName: string, id: unknown): string {
  return `${parentUuid ? `${parentUuid}.` : ""}${documentName}.${String(id)}`;
}

export function splitUuid(uuid: string): { parentUuid: string | null; documentName: string; id: string } {
  const parts = uuid.split(".");
  const [documentName = "", id = ""] = parts.splice(-2);
  return { parentUuid: parts.join(".") || null, documentName, id };
}

function ensureArray(parent: Data, key: string): Data[] {
  const list = asDataArray(parent[key]);
  parent[key] = list;
  return list;
}

function collectionSources(world: World, documentName: string, parentUuid: string | null): Data[] {
  if (!parentUuid) return ensureArray(world, documentName);
  return ensureArray(requireSource(world, parentUuid), documentType(documentName).collection);
}

/** An unlinked token's actor: the world actor with the token's delta applied. */
export function syntheticSource(base: Data, token: Data): Data {
  const { items, effects, ...changes } = asData(token.delta);
  const merged = applyChanges(deepClone(base), changes);
  return { ...merged, _id: base._id, items: items ?? merged.items, effects: effects ?? merged.effects };
}

export function findSource(world: World, uuid: string): Data | undefined {
  const { parentUuid, documentName, id } = splitUuid(uuid);
  const parent = parentUuid ? findSource(world, parentUuid) : undefined;
  if (parentUuid && !parent) return undefined;
  if (documentName === "Actor" && parent) {
    const base = findSource(world, `Actor.${id}`);
    return base && !parent.actorLink ? syntheticSource(base, parent) : undefined;
  }
  return collectionSources(world, documentName, parentUuid).findLast((source) => source._id === id);
}

export function requireSource(world: World, uuid: string): Data {
  const source = findSource(world, uuid);
  if (!source) throw new Error(`${uuid} does not exist.`);
  return source;
}

function ensureDelta(world: World, tokenUuid: string): Data {
  const token = requireSource(world, tokenUuid);
  const delta = asData(token.delta);
  token.delta = delta;
  return delta;
}

/** Before a token's actor changes its items or effects, the delta takes its own copy of that list. */
function copyCollectionToDelta(world: World, { parentUuid, documentName }: Write): void {
  const [, tokenUuid, actorUuid, embeddedName] =
    `${parentUuid}.${documentName}`.match(/^(.*Token\.\w+)\.(Actor\.\w+)\.(\w+)/) ?? [];
  if (!tokenUuid || !actorUuid || !embeddedName) return;
  const { collection } = documentType(embeddedName);
  ensureDelta(world, tokenUuid)[collection] ??= deepClone(ensureArray(requireSource(world, actorUuid), collection));
}

/** The server and every tab run each accepted write through this, so their copies stay equal. */
export function applyWrite(world: World, write: Write): void {
  const { action, documentName, parentUuid } = write;
  copyCollectionToDelta(world, write);
  for (const entry of write.entries) {
    if (documentName === "Actor" && parentUuid) {
      applyChanges(ensureDelta(world, parentUuid), { ...entry, _id: undefined });
      continue;
    }
    const list = collectionSources(world, documentName, parentUuid);
    if (action === "create") {
      list.push(deepClone(entry));
      continue;
    }
    const source = requireSource(world, joinUuid(parentUuid, documentName, entry._id));
    if (action === "update") applyChanges(source, entry);
    else list.splice(list.indexOf(source), 1);
  }
}
