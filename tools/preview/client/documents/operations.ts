import { documentType } from "../../shared/document-types";
import { applyChanges, asData, type Data, deepClone, expandObject } from "../../shared/objects";
import type { Action } from "../../shared/protocol";
import { OWNERSHIP } from "../../shared/users";
import { getDocumentClass } from "../core/config";
import { requestWrite } from "../core/connection";
import { diffObject } from "../core/diff";
import { Hooks } from "../core/hooks";
import { hasReached, session } from "../core/session";
import { refuse } from "../core/guards";
import { isEmpty, normalizeChanges, randomID } from "../core/utils";
import { DataModel } from "../data/model";
import { users, worldCollection } from "./collections";
import { packs } from "./compendium";
import type { Document } from "./document";
import { findChild } from "./uuid";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Where the documents of one operation are, and the options that are sent to every client. */
interface Scope {
  name: string;
  parent: Document | null;
  pack: string | null;
  parentUuid: string | null;
  options: Data;
}

/** Throws if nothing can be written now. */
function scopeOf(name: string, { parent = null, pack: given, ...options }: Operation): Scope {
  if (!hasReached("ready")) refuse(`A ${name} was written before the ready hook.`);
  const pack = given ?? parent?.pack ?? null;
  if (pack && packs.get(pack)?.locked !== false) refuse(`The compendium ${pack} is locked.`);
  return { name, parent, pack, parentUuid: parent?.uuid ?? (pack && `Compendium.${pack}`), options };
}

function documentIn({ name, parent, pack }: Scope, id: unknown): Document | undefined {
  return pack && !parent ? packs.get(pack)?.load(String(id)) : findChild(parent, name, String(id));
}

function requireDocument(scope: Scope, id: unknown): Document {
  const document = documentIn(scope, id);
  if (!document) throw new Error(`The ${scope.name} ${String(id)} does not exist.`);
  return document;
}

async function send(action: Action, { name, parentUuid, options }: Scope, entries: Data[]): Promise<void> {
  if (entries.length > 0) await requestWrite({ action, documentName: name, parentUuid, entries, options });
}

function withCreationFields(source: Data, parent: Document | null): Data {
  const { id: systemId, version: systemVersion } = session.manifest;
  const fields: Data = { _id: source._id ?? randomID() };
  if ("_stats" in source) fields._stats = { systemId, systemVersion, createdTime: Date.now() };
  if ("ownership" in source && !parent) fields.ownership = { [session.userId]: OWNERSHIP.OWNER };
  return applyChanges(source, fields);
}

export async function createDocuments(name: string, list: Data[], operation: Operation): Promise<Document[]> {
  const scope = scopeOf(name, operation);
  const { parent, pack, options } = scope;
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    const draft = new (getDocumentClass(name))(data, { parent, pack });
    if ((await draft._preCreate(data, options, users.current)) === false) continue;
    if (!Hooks.call(`preCreate${name}`, draft, data, options, session.userId)) continue;
    entries.push(withCreationFields(draft.toObject(), parent));
  }
  await send("create", scope, entries);
  const created = entries.flatMap(({ _id }) => documentIn(scope, _id) ?? []);
  if (options.renderSheet) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

export async function updateDocuments(name: string, updates: Data[], operation: Operation): Promise<Document[]> {
  const scope = scopeOf(name, operation);
  const { options } = scope;
  if (options.recursive === false) refuse("The preview has no recursive: false; replace the key instead.");
  const entries: Data[] = [];
  for (const update of updates) {
    const document = requireDocument(scope, update._id);
    const changes = normalizeChanges(update);
    const embedded = documentType(name).embeds.find((child) => documentType(child).collection in changes);
    if (embedded) refuse(`In the preview, change a ${name}'s ${embedded} documents with updateEmbeddedDocuments.`);
    if ((await document._preUpdate(changes, options, users.current)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, session.userId)) continue;
    const changed = diffObject(document._source, document.sourceAfter(expandObject(changes)));
    const entry = options.diff === false ? applyChanges(deepClone(changes), asData(changed)) : changed;
    if (!isEmpty(entry)) entries.push({ ...entry, _id: document.id });
  }
  await send("update", scope, entries);
  return entries.flatMap(({ _id }) => documentIn(scope, _id) ?? []);
}

export async function deleteDocuments(name: string, ids: string[], operation: Operation): Promise<Document[]> {
  const scope = scopeOf(name, operation);
  const { parent, options } = scope;
  if (name === "Actor" && parent) refuse("A token's actor cannot be deleted; delete the token.");
  const deleted: Document[] = [];
  const named = options.deleteAll ? worldCollection(name).contents : ids.map((id) => requireDocument(scope, id));
  for (const document of named) {
    if ((await document._preDelete(options, users.current)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, session.userId)) deleted.push(document);
  }
  await send(
    "delete",
    scope,
    deleted.map(({ _id }) => ({ _id })),
  );
  return deleted;
}
