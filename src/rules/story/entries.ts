// Reading and changing the story. It is a list of entries, so that each can be taken back by itself.
import { groupedBy, withOrWithout } from "../engine/collections";
import { isSameName, nameKey } from "../engine/text";
import type { CharacterRef } from "../model/character";
import type { StoryEffect } from "../model/effect";
import type { Clue, Condition, StoryEntry, StoryFact } from "../model/story";
import type { TableUser } from "../model/table";

export type EntryOf<Kind extends StoryEntry["kind"]> = StoryEntry & { kind: Kind };

/** Returns the same array if nothing changes. */
export function applyToStory(story: StoryEntry[], { entry, held }: StoryEffect): StoryEntry[] {
  return withOrWithout(story, entry, held);
}

export function addToStory(id: string, fact: StoryFact): StoryEffect {
  return { kind: "story", id, entry: { ...fact, id, at: 0 }, held: true };
}

export function removeFromStory(entry: StoryEntry): StoryEffect {
  return { kind: "story", id: entry.id, entry, held: false };
}

export function entriesOf<Kind extends StoryEntry["kind"]>(
  story: readonly StoryEntry[],
  ...kinds: Kind[]
): EntryOf<Kind>[] {
  return story.filter((entry): entry is EntryOf<Kind> => kinds.some((kind) => kind === entry.kind));
}

export function entriesNamed(
  story: readonly StoryEntry[],
  kind: "flag" | "objective" | "done",
  name: string,
): StoryEntry[] {
  return entriesOf(story, kind).filter((entry) => "text" in entry && isSameName(entry.text, name));
}

/** True where there is no condition. */
export function isMet(condition: Condition | undefined, story: readonly StoryEntry[]): boolean {
  if (!condition) return true;
  const { name, unless } = condition;
  const isRevealed = entriesOf(story, "clue").some(({ clue }) => isSameName(clue.title, name));
  return (isRevealed || entriesNamed(story, "flag", name).length > 0) !== unless;
}

export interface KnownClue {
  clue: Clue;
  /** Empty where everyone knows it. */
  to: CharacterRef[];
  /** The ids of the entries that revealed it. */
  entries: string[];
}

/** Each clue once, as far as this user may know of it, oldest first. */
export function cluesKnownTo(user: Pick<TableUser, "isGM" | "owns">, story: readonly StoryEntry[]): KnownClue[] {
  const seen = entriesOf(story, "clue").filter(
    ({ to }) => user.isGM || to.length === 0 || to.some(({ uuid }) => user.owns(uuid)),
  );
  return [...groupedBy(seen, ({ clue }) => clue.id).values()].flatMap((reveals) => {
    const heroes = new Map(reveals.flatMap(({ to }) => to).map((hero) => [hero.uuid, hero]));
    const to = reveals.some((reveal) => reveal.to.length === 0) ? [] : [...heroes.values()];
    return reveals.slice(-1).map(({ clue }) => ({ clue, to, entries: reveals.map(({ id }) => id) }));
  });
}

/** An objective, or a debt. */
export interface ChecklistItem {
  kind: "objective" | "debt";
  text: string;
  /** The name of whoever owes a debt. */
  who: string;
  done: boolean;
  /** The ids of the entries that added it and ticked it off. */
  entries: string[];
}

/** One item's entries since it was last opened. A debt that is run up after it was paid is open again. */
function sinceOpened(entries: readonly StoryEntry[]): StoryEntry[] {
  const lastDebt = entries.findLastIndex(({ kind }) => kind === "debt");
  return entries.slice(entries.findLastIndex(({ kind }, index) => kind === "done" && index < lastDebt) + 1);
}

/** The entries that have ticked this item off. */
export function ticksOn({ entries }: ChecklistItem, story: readonly StoryEntry[]): StoryEntry[] {
  return entriesOf(sinceOpened(story.filter(({ id }) => entries.includes(id))), "done");
}

export function checklistOf(story: readonly StoryEntry[]): ChecklistItem[] {
  const byText = groupedBy(entriesOf(story, "objective", "debt", "done"), ({ text }) => nameKey(text));
  return [...byText.values()].flatMap((entries) => {
    const [first] = entriesOf(entries, "objective", "debt");
    if (!first) return [];
    const current = sinceOpened(entries);
    const who = [...new Set(entriesOf(current, "debt").map((debt) => debt.who))].join(", ");
    const done = entriesOf(current, "done").length > 0;
    return { kind: first.kind, text: first.text, who, done, entries: entries.map(({ id }) => id) };
  });
}

export function latestStaging(story: readonly StoryEntry[]): EntryOf<"staged"> | undefined {
  return entriesOf(story, "staged").at(-1);
}

export function wasSprung(map: string, story: readonly StoryEntry[]): boolean {
  return entriesOf(story, "sprung").some((entry) => entry.map === map);
}
