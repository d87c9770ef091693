import { documentType } from "../shared/document-types";
import { asData, type Data } from "../shared/objects";
import type { World, Write } from "../shared/protocol";
import { type Login, OWNERSHIP, ROLES } from "../shared/users";
import { joinUuid, splitUuid } from "../shared/uuid";
import { findSource, requireSource } from "../shared/world";

/** A write that shows a bug in its sender. A write can also fail innocently, such as when its document was just deleted. */
export class Forbidden extends Error {}

/** A combatant takes its ownership from its token, a token from its actor, and other embedded documents from their parent. */
function owns(world: World, userId: string, source: Data | undefined, parentUuid: string | null): boolean {
  if (!source) return false;
  const token = source.tokenId && findSource(world, `Scene.${String(source.sceneId)}.Token.${String(source.tokenId)}`);
  if (token) return owns(world, userId, asData(token), null);
  if ("actorId" in source) return owns(world, userId, findSource(world, `Actor.${String(source.actorId)}`), null);
  const isActor = "prototypeToken" in source;
  if (parentUuid && !isActor) {
    return owns(world, userId, findSource(world, parentUuid), splitUuid(parentUuid).parentUuid);
  }
  const ownership = asData(source.ownership);
  return (ownership[userId] ?? ownership.default) === OWNERSHIP.OWNER;
}

function checkSubType(subTypes: readonly string[], documentName: string, { type }: Data): void {
  if (["Macro", "Folder", "Compendium"].includes(documentName)) return;
  if (["JournalEntryPage", "TableResult"].includes(documentName) && type === "text") return;
  if (type === undefined || subTypes.includes(String(type))) return;
  throw new Forbidden(`The ${documentName} sub-type "${String(type)}" is not in the manifest's documentTypes.`);
}

/** Throws unless the whole write can be applied. */
export function checkWrite(world: World, subTypes: readonly string[], user: Login, write: Write): void {
  const { action, documentName, parentUuid } = write;
  const allows = documentType(documentName)[action];
  if (parentUuid) requireSource(world, parentUuid);
  const seen = new Set<string>();
  for (const entry of write.entries) {
    const uuid = joinUuid(parentUuid, documentName, entry._id);
    if (action !== "update" && seen.has(uuid)) throw new Error(`${uuid} appears twice in one write.`);
    seen.add(uuid);
    if (action === "create" && findSource(world, uuid)) throw new Error(`${uuid} already exists.`);
    const source = action === "create" ? entry : requireSource(world, uuid);
    checkSubType(subTypes, documentName, entry);
    const attempt = {
      userId: user.id,
      source,
      changes: action === "update" ? entry : {},
      embedded: parentUuid !== null,
      owns: owns(world, user.id, source, parentUuid),
    };
    if (user.role < ROLES.ASSISTANT && !allows(attempt)) {
      throw new Forbidden(`User ${user.name} lacks permission to ${action} ${uuid}.`);
    }
  }
}
