import { localize } from "../../platform/foundry/localize";
import { campaignLog, recapPageOf } from "../../platform/world/campaign-log";
import type { SummaryCard } from "../../rules/model/card";
import { openSheet } from "../../ui/apps/applications";
import { enrich } from "../../ui/apps/templates";

export interface RecapView {
  /** The last session's page as it is now, with the GM's edits. */
  html: string;
  threads: string[];
}

export function threadTexts({ recap }: SummaryCard): string[] {
  return (recap?.threads ?? []).map(({ kind, name, text }) => localize(`Log.Thread.${kind}`, { name, text }));
}

export async function recapView(card: SummaryCard): Promise<RecapView | null> {
  const page = recapPageOf(card);
  const threads = threadTexts(card);
  if (card.state === "undone" || (!page && threads.length === 0)) return null;
  return { threads, html: page ? await enrich(page.text.content ?? "", page) : "" };
}

/** At the page of this session, or else the latest. */
export async function openLog(pageId = ""): Promise<void> {
  const log = campaignLog();
  const page = log?.pages.get(pageId) ?? log?.pages.contents.toSorted((one, other) => one.sort - other.sort).at(-1);
  await openSheet(log, { pageId: page?.id ?? undefined });
}
