import { isJsonObject, type JsonObject } from "../json";

/** Where each kind of document keeps the documents inside it. */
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
 * Each function edits one document's stored data in place, without the documents inside it. It must touch only keys
 * that are there, since `Actor` also gets the few that an unlinked token overrides, and must leave its own result alone.
 */
export type Step = { to: number } & Partial<Record<Subject, (data: JsonObject) => void>>;

export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((each, index) => isSame(each, other[index]));
  if (!isJsonObject(one) || !isJsonObject(other)) return Object.is(one, other);
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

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

/** A migration that is cut short starts again from the top, so a result that a second run would change is refused. */
export function migrated(steps: readonly Step[], subject: Subject, data: JsonObject): JsonObject {
  const result = afterSteps(steps, subject, data);
  if (!isSame(result, afterSteps(steps, subject, result))) throw new UnsafeSteps();
  return result;
}

/** A document and all that is inside it. The marker of an item that a token has lost is no document. */
export function migratedWhole(steps: readonly Step[], name: DocumentName, source: JsonObject): JsonObject {
  if (source._tombstone) return source;
  const result = migrated(steps, name, ownData(name, source));
  for (const [key, child] of embeddedIn(name).filter(([key]) => key in source)) {
    const list = source[key];
    result[key] = Array.isArray(list)
      ? list.map((each) => (isJsonObject(each) ? migratedWhole(steps, child, each) : each))
      : list;
  }
  return result;
}
