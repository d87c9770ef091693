import { documentType } from "../../shared/document-types";
import type { Data } from "../../shared/objects";
import type { Write } from "../../shared/protocol";
import { joinUuid } from "../../shared/uuid";
import { applyWrite, findSource } from "../../shared/world";
import { emitChange } from "../core/changes";
import { getDocumentClass } from "../core/config";
import type { WorldEvent } from "../core/connection";
import { Hooks } from "../core/hooks";
import { session } from "../core/session";
import { scenes, users, worldCollection, worldCollections } from "./collections";
import { refreshWorldPacks } from "./compendium";
import type { Document } from "./document";
import type { TokenDocument } from "./token";
import { findDocument } from "./uuid";

/** One invalid document, or one faulty callback, must not stop the rest. */
function reportErrors(step: () => void): void {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}

function build(documentName: string, id: string, stored: Data | undefined): void {
  const collection = worldCollection(documentName);
  const document = collection.get(id);
  reportErrors(() => {
    if (!stored || getDocumentClass(documentName).isUnavailable(stored)) collection.delete(id);
    else if (document) document.reload(stored);
    else collection.set(id, new (getDocumentClass(documentName))(stored, { strict: false }));
  });
}

export function buildWorld(): void {
  refreshWorldPacks();
  for (const { documentName } of worldCollections) {
    for (const stored of session.world[documentName] ?? []) build(documentName, String(stored._id), stored);
  }
}

function unlinkedTokensOf(actorId: string): TokenDocument[] {
  return scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => token.actorId === actorId && !token.actorLink),
  );
}

/** False if the token itself is new or gone. */
function rebuildToken(sceneId: string, tokenId: string): boolean {
  const scene = scenes.get(sceneId);
  const token = scene?.tokens.get(tokenId);
  const stored = findSource(session.world, `Scene.${sceneId}.Token.${tokenId}`);
  if (!scene || !token || !stored) return false;
  reportErrors(() => token.reload(stored));
  scene._source.tokens = scene.tokens.map(({ _source }) => _source);
  return true;
}

/** Rebuilds the token or else the world document at the start of a UUID, and the token actors that are based on it. */
function rebuildRoot(uuid: string): void {
  const [documentName = "", id = "", childName, childId = ""] = uuid.split(".");
  if (documentName === "Compendium") return refreshWorldPacks();
  if (childName === "Token" && rebuildToken(id, childId)) return;
  build(documentName, id, findSource(session.world, `${documentName}.${id}`));
  if (documentName !== "Actor") return;
  for (const token of unlinkedTokensOf(id)) {
    token.reload(token._source);
    token.actor?.render();
  }
}

function closeSheets(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close();
  for (const children of Object.values(document.collections)) children.forEach(closeSheets);
}

function dispatchWriteEvents(
  { action, documentName, options }: Write,
  document: Document,
  entry: Data,
  userId: string,
): void {
  reportErrors(() => {
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
  });
  if (action === "update") Hooks.callAll(`update${documentName}`, document, entry, options, userId);
  else Hooks.callAll(`${action}${documentName}`, document, options, userId);
  if (action === "delete") closeSheets(document);
  if (options.render === false) return;
  if (action === "update") document.render(false, { renderContext: `update${documentName}`, renderData: entry });
  document.parent?.render(false, { renderContext: `${action}${documentType(documentName).collection}` });
}

function receiveWrite(write: Write, userId: string): void {
  const targets = write.entries.map((entry) => {
    const uuid = joinUuid(write.parentUuid, write.documentName, entry._id);
    return { entry, uuid, before: findDocument(uuid) };
  });
  applyWrite(session.world, write);
  for (const { uuid } of targets) rebuildRoot(uuid);
  for (const { entry, uuid, before } of targets) {
    const document = before ?? findDocument(uuid);
    if (document) dispatchWriteEvents(write, document, entry, userId);
  }
  emitChange(write.documentName);
  emitChange("board");
}

export function receiveWorldEvent(event: WorldEvent): void {
  if (event.kind === "written") return receiveWrite(event.write, event.userId);
  if (event.active) session.activeUserIds.add(event.userId);
  else session.activeUserIds.delete(event.userId);
  emitChange("presence");
  Hooks.callAll("userConnected", users.get(event.userId), event.active);
}
