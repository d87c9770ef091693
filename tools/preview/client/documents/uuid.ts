import { DOCUMENT_TYPES } from "../../shared/document-types";
import type { Data } from "../../shared/objects";
import { splitUuid } from "../../shared/uuid";
import { worldCollection } from "./collections";
import { packs } from "./compendium";
import type { Document } from "./document";
import type { TokenDocument } from "./token";

const COMPENDIUM_UUID = /^Compendium\.([^.]+\.[^.]+)\.\w+\.(\w+)(?:\.(\w+)\.(\w+))?$/;

function isToken(document: Document): document is TokenDocument {
  return document.documentName === "Token";
}

export function findChild(parent: Document | null, documentName: string, id: string): Document | undefined {
  if (!parent) return DOCUMENT_TYPES[documentName]?.inWorld ? worldCollection(documentName).get(id) : undefined;
  if (!isToken(parent)) return parent.getEmbeddedDocument(documentName, id);
  if (parent.actorLink) throw new Error(`${parent.uuid} is linked, so it has no actor of its own.`);
  return parent.actor?.id === id ? parent.actor : undefined;
}

export function findDocument(uuid: string): Document | undefined {
  const [, packId, entryId = ""] = uuid.match(/^Compendium\.([^.]+\.[^.]+)\.\w+\.(\w+)$/) ?? [];
  if (packId) return packs.get(packId)?.load(entryId);
  const { parentUuid, documentName, id } = splitUuid(uuid);
  const parent = parentUuid ? findDocument(parentUuid) : null;
  return parent === undefined ? undefined : findChild(parent, documentName, id);
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string") return null;
  const [, packId, id = "", childName, childId = ""] = uuid.match(COMPENDIUM_UUID) ?? [];
  if (!packId) return findDocument(uuid) ?? null;
  const document = await packs.get(packId)?.getDocument(id);
  return (childName ? document?.getEmbeddedDocument(childName, childId) : document) ?? null;
}

/** For a compendium entry this gives only its index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  if (typeof uuid !== "string") return null;
  const [, packId, id, childName] = uuid.match(COMPENDIUM_UUID) ?? [];
  if (!packId) return findDocument(uuid) ?? null;
  if (childName && strict) throw new Error(`${uuid} is embedded in a compendium entry, so it needs fromUuid.`);
  return childName ? null : (packs.get(packId)?.index.get(id) ?? null);
}

export function parseUuid(uuid: string): Data {
  const packId = uuid.match(COMPENDIUM_UUID)?.[1];
  const [rootType = "", rootId, ...embedded] = uuid.split(".").slice(packId ? 3 : 0);
  const { documentName: type, id } = splitUuid(uuid);
  const collection = packId ? packs.get(packId) : DOCUMENT_TYPES[rootType]?.inWorld && worldCollection(rootType);
  const primary = embedded.length > 0 ? { primaryType: rootType, primaryId: rootId } : {};
  return { uuid, type, id, collection: collection || undefined, embedded, ...primary };
}
