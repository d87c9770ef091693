// The bridge between Foundry's documents and this system's models, which Foundry's types do not know.
import type { JsonObject } from "../../data/json";
import { SYSTEM_ID } from "../../data/system";

/** A world actor or a token's own actor; undefined if it has been deleted or is in a compendium. */
export function actorAt(uuid: string): Actor | undefined {
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof Actor && !found.pack ? found : undefined;
  } catch {
    // Foundry throws for a token that has been linked since its actor's UUID was taken.
    return undefined;
  }
}

export class WriteCancelled extends Error {}

/** Foundry returns undefined, rather than throwing, when a module's hook has cancelled a write. */
export function requireWritten<Document>(document: Document | null | undefined): Document {
  if (!document) throw new WriteCancelled("A write was cancelled.");
  return document;
}

/** Resolves to undefined if there was nothing to change. */
export function update(
  document: { update(changes: never, options?: never): Promise<unknown> },
  changes: JsonObject,
  options?: JsonObject,
): Promise<unknown> {
  // Foundry's types would check `system` against models that they do not know.
  return document.update(changes as never, options as never);
}

/** Changes a document that is about to be created. */
export function updateSource(document: { readonly documentName: string }, changes: JsonObject): void {
  // The cast is for the same reason as in `update`, and because the types package hides the method on a Scene.
  (document as unknown as { updateSource(changes: JsonObject): unknown }).updateSource(changes);
}

export function create<Document>(
  type: { create(data: never, options?: never): Promise<Document | Document[] | undefined> },
  data: JsonObject,
  options: JsonObject = {},
): Promise<Document | undefined> {
  // The casts are for the same reason as in `update`. Given one document's data, Foundry returns one document.
  return type.create(data as never, options as never) as Promise<Document | undefined>;
}

/** Embedded documents keep any `_id` that they are given. */
export async function createIn(
  parent: { createEmbeddedDocuments(name: never, data: never, options?: never): Promise<unknown> },
  name: string,
  data: readonly unknown[],
): Promise<void> {
  // The casts are for the same reason as in `update`.
  const created = await parent.createEmbeddedDocuments(name as never, data as never, { keepId: true } as never);
  requireWritten(Array.isArray(created) && created.length === data.length ? created : undefined);
}

/** One of this system's flags. Only this system writes them, so the type is the one that it wrote. */
export function flagOf<Value>(document: { flags: unknown }, key: string): Partial<Value> | undefined {
  return foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.${key}`) as Partial<Value> | undefined;
}
