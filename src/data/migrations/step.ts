import { dequal } from "dequal";
import { isJsonObject, type JsonObject } from "../json";

/** Where each kind of document keeps its embedded documents. */
export const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  ActiveEffect: {},
  ChatMessage: {},
  Scene: { tokens: "Token", regions: "Region", drawings: "Drawing" },
  Token: {},
  Region: {},
  Drawing: {},
  Combat: { combatants: "Combatant" },
  Combatant: {},
  JournalEntry: { pages: "JournalEntryPage" },
  JournalEntryPage: {},
} as const;

/** The world's collections, by their names on Foundry's `game`. An adventure holds its contents under the same names. */
export const COLLECTIONS = {
  actors: "Actor",
  items: "Item",
  messages: "ChatMessage",
  scenes: "Scene",
  combats: "Combat",
  journal: "JournalEntry",
} as const;

export type DocumentName = keyof typeof EMBEDDED;

/** "settings" is this system's world settings, as one object by key. */
export type Subject = DocumentName | "settings";

/**
 * Each function edits one document's stored data in place, without its embedded documents. It must touch only keys
 * that are present, since `Actor` also gets each unlinked token's delta, and a second run must change nothing.
 */
export type Step = { to: number } & Partial<Record<Subject, (data: JsonObject, around: Surroundings) => void>>;

/** What a step may read besides its own document. */
export interface Surroundings {
  /** The document's UUID. */
  uuid: string;
  /** The chat log, oldest first. */
  messages: readonly JsonObject[];
}

/** For a file that is being imported, and for what is inside another document. */
const NOWHERE: Surroundings = { uuid: "", messages: [] };

export function embeddedIn(name: DocumentName): [key: string, name: DocumentName][] {
  return Object.entries(EMBEDDED[name]);
}

export function documentsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

export function ownData(name: DocumentName, source: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(source).filter(([key]) => !(key in EMBEDDED[name])));
}

function afterSteps(steps: readonly Step[], subject: Subject, data: JsonObject, around: Surroundings): JsonObject {
  const copy = structuredClone(data);
  for (const step of steps) step[subject]?.(copy, around);
  return copy;
}

export class UnsafeSteps extends Error {}

/** An interrupted migration starts again from the beginning, so this throws if a second run would change the result. */
export function migrated(steps: readonly Step[], subject: Subject, data: JsonObject, around = NOWHERE): JsonObject {
  const result = afterSteps(steps, subject, data, around);
  if (!dequal(result, afterSteps(steps, subject, result, around))) throw new UnsafeSteps();
  return result;
}

/**
 * Migrates a document and its embedded documents. A tombstone, which marks an item deleted from a token, is skipped.
 */
export function migratedWithEmbedded(
  steps: readonly Step[],
  name: DocumentName,
  source: JsonObject,
  around = NOWHERE,
): JsonObject {
  if (source._tombstone) return source;
  const result = name === "Token" ? migratedToken(steps, source) : migrated(steps, name, ownData(name, source), around);
  for (const [key, child] of embeddedIn(name).filter(([key]) => key in source)) {
    const list = source[key];
    result[key] = Array.isArray(list)
      ? list.map((each) => (isJsonObject(each) ? migratedWithEmbedded(steps, child, each) : each))
      : list;
  }
  return result;
}

/** An unlinked token's delta is migrated as an actor. It has its base actor's type only while the steps run. */
export function migratedToken(
  steps: readonly Step[],
  token: JsonObject,
  baseType?: unknown,
  around = NOWHERE,
): JsonObject {
  const result = migrated(steps, "Token", token, around);
  const { delta } = result;
  if (!isJsonObject(delta)) return result;
  const aroundActor = { ...around, uuid: `${around.uuid}.Actor.${String(token.actorId)}` };
  const { type, ...changed } = migratedWithEmbedded(
    steps,
    "Actor",
    { ...delta, type: delta.type ?? baseType },
    aroundActor,
  );
  return { ...result, delta: { ...changed, ...("type" in delta && { type: delta.type && type }) } };
}
