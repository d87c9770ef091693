import type { Outline } from "../../analysis/outline/model";
import type { JsonObject } from "../../data/json";
import { filed, journalData, type JournalData } from "../../data/outline/documents";
import { asFlags } from "../../data/system";
import { create, createIn, requireWritten, update } from "../../platform/foundry/documents";
import { fingerprintOf, isEdited } from "../../platform/foundry/edited-pages";
import { localize } from "../../platform/foundry/localize";
import { changedParts, madeBy, madeFlag, merged } from "./made";

type PageData = JournalData["pages"][number];

function stamped(page: PageData, outline: Outline): JsonObject {
  const { sort, ...content } = page;
  const written = { words: fingerprintOf(page.text.content) };
  return merged(page, asFlags({ ...madeFlag(outline, { content }), written }));
}

async function updatePage(
  journal: JournalEntry,
  page: JournalEntryPage,
  data: PageData,
  outline: Outline,
): Promise<void> {
  const { sort, ...content } = data;
  if (!changedParts(page, { content }).content) return void (await update(page, { sort }));
  if (isEdited(page) && fingerprintOf(page.text.content ?? "") !== fingerprintOf(data.text.content)) {
    const name = localize("Outline.yourVersion", { name: page.name });
    await createIn(journal, "JournalEntryPage", [
      { ...page.toObject(), _id: foundry.utils.randomID(), name, sort: sort + 1, flags: {} },
    ]);
  }
  await update(page, stamped(data, outline));
}

async function updateEntry(journal: JournalEntry, { pages }: JournalData, outline: Outline): Promise<void> {
  const missing = pages.filter(({ _id }) => !journal.pages.has(_id));
  for (const data of pages) {
    const page = journal.pages.get(data._id);
    if (page) await updatePage(journal, page, data, outline);
  }
  if (missing.length > 0)
    await createIn(
      journal,
      "JournalEntryPage",
      missing.map((page) => stamped(page, outline)),
    );
}

/** A page that the GM has written in stays, but its buttons give way to those of the page that replaces it. */
async function removeOldPages({ id, pages }: Outline): Promise<void> {
  const kept = new Set(pages.map((page) => page.id));
  for (const journal of game.journal.filter((entry) => madeBy(entry) === id)) {
    for (const page of journal.pages.filter((each) => madeBy(each) === id && !kept.has(each.id ?? ""))) {
      if (isEdited(page)) await update(page, asFlags({ cues: [] }));
      else await page.delete();
    }
    if (journal.pages.size === 0) await journal.delete();
  }
}

export async function importJournal(outline: Outline, text: string): Promise<void> {
  const entries = journalData(outline);
  for (const [index, data] of entries.entries()) {
    const flags = asFlags({
      ...madeFlag(outline, {}),
      source: { title: outline.title, text: index === 0 ? text : "" },
    });
    const existing = game.journal.get(data._id);
    const pages = data.pages.map((page) => stamped(page, outline));
    if (existing) await updateEntry(existing, data, outline).then(() => update(existing, flags));
    else
      requireWritten(
        await create(
          JournalEntry.implementation,
          { ...data, pages, ...filed(outline, "JournalEntry", index), ...flags },
          { keepId: true },
        ),
      );
  }
  const former = game.journal.filter(
    (entry) => madeBy(entry) === outline.id && !entries.some(({ _id }) => _id === entry.id),
  );
  for (const journal of former) await update(journal, asFlags({ source: { text: "" } }));
  await removeOldPages(outline);
}
