// The case file, as far as this user may know it.
import { flagOf } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { factsJournal } from "../../platform/world/facts";
import { knownClues } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import type { NamedText } from "../../rules/model/story";
import { checklistOf } from "../../rules/story/entries";
import { clueView, type ClueView } from "../../ui/format/clues";

export interface ChecklistView {
  text: string;
  done: boolean;
  /** Says who owes a debt. */
  owed: string | false;
  /** The ids of its entries, with spaces between them. */
  entries: string;
}

type FiledView = ClueView & { entries: string };

interface Notes {
  text: string;
  shared: boolean;
}

export function checklistView(): ChecklistView[] {
  return checklistOf(table.story()).map(({ kind, text, who, done, entries }) => ({
    text,
    done,
    owed: kind === "debt" && localize("CaseFile.owed", { name: who }),
    entries: entries.join(" "),
  }));
}

export function checklistSummary(): { count: string; hint: string } {
  const items = checklistOf(table.story());
  const open = items.filter(({ done }) => !done);
  return {
    count: items.length > 0 ? `${items.length - open.length}/${items.length}` : "",
    hint: open.map(({ text }) => text).join(" · "),
  };
}

/** Each is a page of the journal of established facts, so the GM can edit it there. */
export function answerPages(): JournalEntryPage[] {
  const pages = factsJournal()?.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER")) ?? [];
  return pages.sort((one, other) => other.sort - one.sort);
}

export function hasCaseFile(): boolean {
  return (
    knownClues().length + checklistOf(table.story()).length + answerPages().length > 0 || notesOf(game.user).text !== ""
  );
}

/** The latest first. */
export function filedView(): { clues: FiledView[]; people: FiledView[]; answers: { name: string; html: string }[] } {
  const filed = knownClues()
    .toReversed()
    .map((known) => ({ ...clueView(known), entries: known.entries.join(" ") }));
  return {
    clues: filed.filter(({ form }) => form !== "person"),
    people: filed.filter(({ form }) => form === "person"),
    answers: answerPages().map(({ name, text }) => ({ name, html: text.content ?? "" })),
  };
}

export function notesOf(user: User): Notes {
  return { text: "", shared: false, ...flagOf<Notes>(user, "caseNotes") };
}

export function sharedNotesView(): { shared: NamedText[] } {
  const others = game.users.filter((user) => user !== game.user).map((user) => ({ name: user.name, ...notesOf(user) }));
  return { shared: others.filter(({ text, shared }) => shared && text).map(({ name, text }) => ({ name, text })) };
}
