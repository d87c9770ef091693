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

export type DocumentName = keyof typeof EMBEDDED;

/** "settings" is this system's world settings, as one object by key. */
export type Subject = DocumentName | "settings";

/**
 * Each function edits one document's stored data in place, without its embedded documents. It must touch only keys
 * that are present, since `Actor` also gets each unlinked token's delta, and a second run must change nothing.
 */
export type Step = { to: number } & Partial<Record<Subject, (data: JsonObject) => void>>;

export function embeddedIn(name: DocumentName): [key: string, name: DocumentName][] {
  return Object.entries(EMBEDDED[name]);
}

export function documentsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

export function ownData(name: DocumentName, source: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(source).filter(([key]) => !(key in EMBEDDED[name])));
}

function afterSteps(steps: readonly Step[], subject: Subject, data: JsonObject): JsonObject {
  const copy = structuredClone(data);
  for (const step of steps) step[subject]?.(copy);
  return copy;
}

export class UnsafeSteps extends Error {}

/** An interrupted migration starts again from the beginning, so this throws if a second run would change the result. */
export function migrated(steps: readonly Step[], subject: Subject, data: JsonObject): JsonObject {
  const result = afterSteps(steps, subject, data);
  if (!dequal(result, afterSteps(steps, subject, result))) throw new UnsafeSteps();
  return result;
}

/**
 * Migrates a document and its embedded documents. A tombstone, which marks an item deleted from a token, is skipped.
 */
export function migratedWithEmbedded(steps: readonly Step[], name: DocumentName, source: JsonObject): JsonObject {
  if (source._tombstone) return source;
  const result = migrated(steps, name, ownData(name, source));
  for (const [key, child] of embeddedIn(name).filter(([key]) => key in source)) {
    const list = source[key];
    result[key] = Array.isArray(list)
      ? list.map((each) => (isJsonObject(each) ? migratedWithEmbedded(steps, child, each) : each))
      : list;
  }
  return result;
}
