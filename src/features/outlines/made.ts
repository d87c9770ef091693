// A document that an outline has made remembers what the outline said of each of its parts. A second import writes
// only the parts of which it now says something else, so the GM's own changes to the rest stay.
import type { Outline } from "../../analysis/outline/model";
import { stableId } from "../../analysis/stable-id";
import type { JsonObject } from "../../data/json";
import { flagOf } from "../../platform/foundry/documents";

interface Made {
  id: string;
  /** A hash of each part, by its name. */
  parts: Record<string, string>;
}

/** The update for each part, by its name. */
export type DocumentParts = Record<string, JsonObject>;

export function madeBy(document: { flags: unknown }): string | undefined {
  return flagOf<Made>(document, "outline")?.id;
}

function hashOf(part: JsonObject): string {
  return stableId(JSON.stringify(part));
}

export function madeFlag({ id }: Outline, parts: DocumentParts): { outline: Made } {
  return {
    outline: { id, parts: Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, hashOf(part)])) },
  };
}

export function changedParts(document: { flags: unknown }, parts: DocumentParts): DocumentParts {
  const stored = flagOf<Made>(document, "outline")?.parts;
  return Object.fromEntries(Object.entries(parts).filter(([name, part]) => stored?.[name] !== hashOf(part)));
}

export function merged(...updates: JsonObject[]): JsonObject {
  return updates.reduce((whole, each) => foundry.utils.mergeObject(whole, structuredClone(each)), {});
}

export function documentsMadeBy(id: string): (Actor | Scene | JournalEntry)[] {
  return [...game.scenes, ...game.actors, ...game.journal].filter((document) => madeBy(document) === id);
}

/** What the outline made, and no longer has. */
export function leftoversOf({ id, scenes, actors }: Outline): (Actor | Scene)[] {
  const kept = new Set([...scenes, ...actors].map((each) => each.id));
  return [...game.scenes, ...game.actors].filter((document) => madeBy(document) === id && !kept.has(document.id ?? ""));
}

export interface ImportedOutline {
  id: string;
  title: string;
  text: string;
}

/** Each keeps its last text on its first journal entry. */
export function importedOutlines(): ImportedOutline[] {
  return game.journal.contents.flatMap((entry) => {
    const { title = "", text } = flagOf<ImportedOutline>(entry, "source") ?? {};
    return text ? { id: madeBy(entry) ?? "", title, text } : [];
  });
}
