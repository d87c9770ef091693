import type { Data } from "./objects";
import type { Action } from "./protocol";

/** A write by a user who is not a GM. A GM's writes are never checked. */
export interface WriteAttempt {
  userId: string;
  /** The stored document, or the new one. */
  source: Data;
  changes: Data;
  embedded: boolean;
  /** The user owns the document, or the actor that it belongs to. */
  owns: boolean;
}

type PermissionCheck = (attempt: WriteAttempt) => boolean;

export interface DocumentType extends Record<Action, PermissionCheck> {
  /** Its name on `game`, and its field in a parent document. */
  collection: string;
  inWorld: boolean;
  embeds: string[];
}

const gmOnly: PermissionCheck = () => false;
const isOwner: PermissionCheck = ({ owns, changes }) => owns && !("ownership" in changes);
const ownsParent: PermissionCheck = ({ owns, embedded }) => owns && embedded;
const isAuthor: PermissionCheck = ({ source, changes, userId }) => source.author === userId && !("author" in changes);
const isSelf: PermissionCheck = ({ source, changes, userId }) => source._id === userId && !("role" in changes);
const isOwnSetting: PermissionCheck = ({ source, userId }) => source.user === userId;

function changesOnly({ changes }: WriteAttempt, ...keys: string[]): boolean {
  return Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
}

function defineType(collection: string, details: Partial<DocumentType>): DocumentType {
  return { collection, inWorld: true, embeds: [], create: gmOnly, update: gmOnly, delete: gmOnly, ...details };
}

/** Every kind of document and what a player may do to it, in the order in which a world loads. */
export const DOCUMENT_TYPES: Record<string, DocumentType> = {
  Setting: defineType("settings", { create: isOwnSetting, update: isOwnSetting }),
  User: defineType("users", { update: isSelf }),
  ActiveEffect: defineType("effects", { inWorld: false, create: isOwner, update: isOwner, delete: isOwner }),
  Item: defineType("items", { embeds: ["ActiveEffect"], create: ownsParent, update: isOwner, delete: ownsParent }),
  Actor: defineType("actors", { embeds: ["Item", "ActiveEffect"], update: isOwner }),
  Macro: defineType("macros", { create: isAuthor, update: isOwner, delete: isAuthor }),
  Token: defineType("tokens", { inWorld: false, update: (attempt) => attempt.owns && !("hidden" in attempt.changes) }),
  Region: defineType("regions", { inWorld: false }),
  Drawing: defineType("drawings", { inWorld: false }),
  Scene: defineType("scenes", { embeds: ["Token", "Region", "Drawing"] }),
  Combatant: defineType("combatants", {
    inWorld: false,
    create: isOwner,
    update: (attempt) => attempt.owns && changesOnly(attempt, "initiative", "defeated", "flags"),
  }),
  Combat: defineType("combats", { embeds: ["Combatant"], update: (attempt) => changesOnly(attempt, "round", "turn") }),
  JournalEntryPage: defineType("pages", { inWorld: false, create: isOwner, update: isOwner, delete: isOwner }),
  JournalEntry: defineType("journal", { embeds: ["JournalEntryPage"], update: isOwner }),
  TableResult: defineType("results", { inWorld: false }),
  RollTable: defineType("tables", { embeds: ["TableResult"] }),
  Folder: defineType("folders", {}),
  Adventure: defineType("adventures", { inWorld: false }),
  /** No document in Foundry. It is how the preview stores a world's own compendium. */
  Compendium: defineType("packs", { inWorld: false }),
  ChatMessage: defineType("messages", { create: isAuthor, update: isAuthor, delete: isAuthor }),
};

export function documentType(documentName: string): DocumentType {
  const found = DOCUMENT_TYPES[documentName];
  if (!found) throw new Error(`The preview has no ${documentName} documents.`);
  return found;
}
