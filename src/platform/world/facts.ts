// The "Established facts" journal: a page for each answered question.
import { shortened } from "../../rules/engine/text";
import type { FactEffect } from "../../rules/model/effect";
import { createIn, flagOf } from "../foundry/documents";
import { escapeForEnricher } from "../foundry/enricher-text";
import { localize } from "../foundry/localize";
import { newPublicJournal, nextSort } from "./journals";

export function factsJournal(): JournalEntry | undefined {
  return game.journal.find((entry) => flagOf(entry, "facts") !== undefined);
}

const TITLE_LENGTH = 60;

export async function applyToFacts({ fact, held }: FactEffect): Promise<void> {
  const page = factsJournal()?.pages.get(fact.id);
  if (!held) await page?.delete();
  if (!held || page) return;

  const journal = factsJournal() ?? (await newPublicJournal(localize("Facts.title"), "facts"));
  const { id, asker, knack, question, answer } = fact;
  const content =
    `<p><em>${escapeForEnricher(localize("Facts.asked", { name: asker, knack }))}</em></p>` +
    `<blockquote><p>${escapeForEnricher(question)}</p></blockquote><p>${escapeForEnricher(answer)}</p>`;
  const name = shortened(question, TITLE_LENGTH);
  const sort = nextSort(journal);
  await createIn(journal, "JournalEntryPage", [{ _id: id, name, type: "text", sort, text: { content } }]);
}
