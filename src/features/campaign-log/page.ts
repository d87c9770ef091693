// Writes a session's page in the campaign log.
import { escapeHTML, journalPage } from "../../analysis/outline/markdown";
import { textPage } from "../../data/outline/documents";
import { asFlags } from "../../data/system";
import { createIn, flagOf } from "../../platform/foundry/documents";
import { fingerprintOf, isEdited } from "../../platform/foundry/edited-pages";
import { escapeForEnricher } from "../../platform/foundry/enricher-text";
import { localize } from "../../platform/foundry/localize";
import { requireMayWrite } from "../../platform/referee/lease";
import { tableTime } from "../../platform/referee/table-time";
import { campaignLog } from "../../platform/world/campaign-log";
import { newPublicJournal, nextSort } from "../../platform/world/journals";
import type { LogEffect } from "../../rules/model/effect";
import type { NamedText } from "../../rules/model/story";
import { listOf } from "../../ui/format/labels";

function section(key: string, lines: readonly string[]): string {
  const items = lines.map((line) => `<li><p>${escapeForEnricher(line)}</p></li>`).join("");
  return items && `<h2>${escapeHTML(localize(`Log.${key}`))}</h2><ul>${items}</ul>`;
}

function named({ name, text }: NamedText): string {
  return localize("Log.named", { name, text });
}

function contentOf({ log, chips }: LogEffect): string {
  const place =
    log.scenes.length > 0 ? `<p>${escapeForEnricher(localize("Log.scenes", { names: listOf(log.scenes) }))}</p>` : "";
  const people =
    log.met.length > 0 ? `<p>${escapeForEnricher(localize("Log.met", { names: listOf(log.met) }))}</p>` : "";
  return [
    place,
    people,
    section(
      "learned",
      log.learned.map(({ title, text }) => (text ? named({ name: title, text: text.replaceAll("\n", " ") }) : title)),
    ),
    section("done", log.done),
    section("costs", log.costs.map(named)),
    section("badChoices", log.badChoices.map(named)),
    section("wounds", log.wounds.map(named)),
    section(
      "chips",
      chips
        .filter(({ earned, spent }) => earned + spent > 0)
        .map(({ who: { name }, earned, spent }) => localize("Log.chipsOf", { name, earned, spent })),
    ),
  ].join("");
}

/** Undoing the close of a session removes its page, unless the GM has written in it. */
export async function writeLog(effect: LogEffect): Promise<void> {
  const existing = campaignLog()?.pages.get(effect.page);
  if (!effect.held && existing && !isEdited(existing)) await existing.delete();
  if (!effect.held || existing) return;
  const journal = campaignLog() ?? (await newPublicJournal(localize("Tool.log"), "campaignLog"));
  const date = new Date(tableTime()).toLocaleDateString(game.i18n.lang, { dateStyle: "long" });
  const number = journal.pages.filter((page) => flagOf(page, "written") !== undefined).length + 1;
  const name = localize("Log.title", { number, date });
  const html = contentOf(effect);
  const written = { words: fingerprintOf(journalPage(name, html)) };
  await requireMayWrite();
  await createIn(journal, "JournalEntryPage", [
    { ...textPage(effect.page, name, html), sort: nextSort(journal), ...asFlags({ written }) },
  ]);
}
