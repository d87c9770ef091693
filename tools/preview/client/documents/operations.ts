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
import type { Document } from "./document";
import { findChild } from "./uuid";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Throws if nothing can be written now. Returns the parent, and the options that are sent to every client. */
function prepareOperation(
  documentName: string,
  { parent = null, pack, ...options }: Operation,
): [Document | null, Data] {
  if (!hasReached("ready")) refuse(`A ${documentName} was written before the ready hook.`);
  if (pack ?? parent?.pack) refuse(`The compendium ${pack ?? parent?.pack} is locked.`);
  return [parent, options];
}

function requireDocument(documentName: string, parent: Document | null, id: unknown): Document {
  const isStored = !parent && session.world[documentName]?.some(({ _id }) => _id === id);
  const document =
    findChild(parent, documentName, String(id)) ?? (isStored && worldCollection(documentName).getInvalid(String(id)));
  if (!document) throw new Error(`The ${documentName} ${String(id)} does not exist.`);
  return document;
}

async function send(
  action: Action,
  name: string,
  parent: Document | null,
  entries: Data[],
  options: Data,
): Promise<void> {
  if (entries.length === 0) return;
  await requestWrite({ action, documentName: name, parentUuid: parent?.uuid ?? null, entries, options });
}

function withCreationFields(source: Data, parent: Document | null): Data {
  const { id: systemId, version: systemVersion } = session.manifest;
  const fields: Data = { _id: source._id ?? randomID() };
  if ("_stats" in source) fields._stats = { systemId, systemVersion, createdTime: Date.now() };
  if ("ownership" in source && !parent) fields.ownership = { [session.userId]: OWNERSHIP.OWNER };
  return applyChanges(source, fields);
}

export async function createDocuments(name: string, list: Data[], operation: Operation): Promise<Document[]> {
  const [parent, options] = prepareOperation(name, operation);
  const entries: Data[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(given);
    if (!options.keepId) delete data._id;
    const draft = new (getDocumentClass(name))(data, { parent });
    if ((await draft._preCreate(data, options, users.current)) === false) continue;
    if (!Hooks.call(`preCreate${name}`, draft, data, options, session.userId)) continue;
    entries.push(withCreationFields(draft.toObject(), parent));
  }
  await send("create", name, parent, entries, options);
  const created = entries.flatMap(({ _id }) => findChild(parent, name, String(_id)) ?? []);
  if (options.renderSheet) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

export async function updateDocuments(name: string, updates: Data[], operation: Operation): Promise<Document[]> {
  const [parent, options] = prepareOperation(name, operation);
  if (options.recursive === false) refuse("The preview has no recursive: false; replace the key instead.");
  const entries: Data[] = [];
  for (const update of updates) {
    const document = requireDocument(name, parent, update._id);
    const changes = normalizeChanges(update);
    const embedded = documentType(name).embeds.find((child) => documentType(child).collection in changes);
    if (embedded) refuse(`In the preview, change a ${name}'s ${embedded} documents with updateEmbeddedDocuments.`);
    if ((await document._preUpdate(changes, options, users.current)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, session.userId)) continue;
    const changed = diffObject(document._source, document.sourceAfter(expandObject(changes)));
    const entry = options.diff === false ? applyChanges(deepClone(changes), asData(changed)) : changed;
    if (!isEmpty(entry)) entries.push({ ...entry, _id: document.id });
  }
  await send("update", name, parent, entries, options);
  return entries.flatMap(({ _id }) => findChild(parent, name, String(_id)) ?? []);
}

export async function deleteDocuments(name: string, ids: string[], operation: Operation): Promise<Document[]> {
  const [parent, options] = prepareOperation(name, operation);
  if (name === "Actor" && parent) refuse("A token's actor cannot be deleted; delete the token.");
  const deleted: Document[] = [];
  for (const document of ids.map((id) => requireDocument(name, parent, id))) {
    if ((await document._preDelete(options, users.current)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, session.userId)) deleted.push(document);
  }
  await send(
    "delete",
    name,
    parent,
    deleted.map(({ _id }) => ({ _id })),
    options,
  );
  return deleted;
}
