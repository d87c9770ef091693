// The "Established facts" journal: a page for each answered question.
import { asFlags } from "../../data/system";
import { shortened } from "../../rules/engine/text";
import type { FactEffect } from "../../rules/model/effect";
import { create, createIn, flagOf, requireWritten } from "../foundry/documents";
import { escapeForEnricher } from "../foundry/enricher-text";
import { localize } from "../foundry/localize";

export function factsJournal(): JournalEntry | undefined {
  return game.journal.find((entry) => flagOf(entry, "facts") !== undefined);
}

async function newJournal(): Promise<JournalEntry> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return requireWritten(
    await create(JournalEntry.implementation, {
      name: localize("Facts.title"),
      ownership,
      ...asFlags({ facts: true }),
    }),
  );
}

const TITLE_LENGTH = 60;

export async function applyToFacts({ fact, held }: FactEffect): Promise<void> {
  const page = factsJournal()?.pages.get(fact.id);
  if (!held) await page?.delete();
  if (!held || page) return;

  const journal = factsJournal() ?? (await newJournal());
  const { id, asker, knack, question, answer } = fact;
  const content =
    `<p><em>${escapeForEnricher(localize("Facts.asked", { name: asker, knack }))}</em></p>` +
    `<blockquote><p>${escapeForEnricher(question)}</p></blockquote><p>${escapeForEnricher(answer)}</p>`;
  const name = shortened(question, TITLE_LENGTH);
  const sort = Math.max(0, ...journal.pages.map((other) => other.sort)) + 1;
  await createIn(journal, "JournalEntryPage", [{ _id: id, name, type: "text", sort, text: { content } }]);
}
