import { documentType } from "./document-types";
import { applyChanges, asData, asDataArray, deepClone, type Data } from "./objects";
import type { World, Write } from "./protocol";
import { joinUuid, splitUuid } from "./uuid";

/** An item or effect of an unlinked token's actor, or a document inside one. */
const IN_DELTA = /^(.*Token\.\w+)\.(Actor\.\w+)\.(\w+)\.(\w+)(.*)$/;

function ensureArray(parent: Data, key: string): Data[] {
  const list = asDataArray(parent[key]);
  parent[key] = list;
  return list;
}

function collectionSources(world: World, documentName: string, parentUuid: string | null): Data[] {
  if (!parentUuid) return ensureArray(world, documentName);
  return ensureArray(requireSource(world, parentUuid), documentType(documentName).collection);
}

/** A delta's entry replaces the base actor's with the same id, and a tombstone hides it. The rest are inherited. */
function mergedById(inherited: unknown, own: unknown): Data[] {
  const byId = new Map([...asDataArray(inherited), ...asDataArray(own)].map((source) => [source._id, source]));
  return [...byId.values()].filter(({ _tombstone }) => !_tombstone);
}

/** An unlinked token's actor: the world actor with the token's delta applied. */
export function syntheticSource(base: Data, token: Data): Data {
  const { items, effects, ...changes } = asData(token.delta);
  const merged = applyChanges(deepClone(base), changes);
  return {
    ...merged,
    _id: base._id,
    items: mergedById(merged.items, items),
    effects: mergedById(merged.effects, effects),
  };
}

function isTokenActor(documentName: string, parentUuid: string | null): parentUuid is string {
  return documentName === "Actor" && parentUuid !== null && splitUuid(parentUuid).documentName === "Token";
}

export function findSource(world: World, uuid: string): Data | undefined {
  // A world's own compendium is stored under its name, with its entries inside it.
  const { parentUuid, documentName, id } = splitUuid(uuid.replace(/^Compendium\.world\./, "Compendium."));
  const parent = parentUuid ? findSource(world, parentUuid) : undefined;
  if (parentUuid && !parent) return undefined;
  if (parent && isTokenActor(documentName, parentUuid)) {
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

/** Puts the one item or effect that the write concerns into the token's delta. False if nothing is left to write. */
function prepareDelta(world: World, { action, documentName, parentUuid }: Write, entry: Data): boolean {
  const [, tokenUuid, actorUuid, name, id, inside] =
    joinUuid(parentUuid, documentName, entry._id).match(IN_DELTA) ?? [];
  if (!tokenUuid || !name) return true;
  const delta = ensureDelta(world, tokenUuid);
  const { collection } = documentType(name);
  const own = asDataArray(delta[collection]).filter(({ _id }) => _id !== id);
  const isChanged = action === "update" || inside !== "";
  if (isChanged) own.push(deepClone(requireSource(world, `${tokenUuid}.${actorUuid}.${name}.${id}`)));
  else if (action === "create") own.push(deepClone(entry));
  else if (findSource(world, `${actorUuid}.${name}.${id}`)) own.push({ _id: id, _tombstone: true });
  delta[collection] = own;
  return isChanged;
}

/** The server and every tab run each accepted write through this, so their copies stay equal. */
export function applyWrite(world: World, write: Write): void {
  const { action, documentName, parentUuid } = write;
  for (const entry of write.entries) {
    if (!prepareDelta(world, write, entry)) continue;
    if (isTokenActor(documentName, parentUuid)) {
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
    else list.splice(list.lastIndexOf(source), 1);
  }
}
