import { localize, localizeCount } from "../../platform/foundry/localize";
import type { AwardCard, SummaryCard, TallyCard } from "../../rules/model/card";
import type { PlainCardView } from "../../ui/cards/partials";
import type { CardView } from "../../ui/cards/registry";
import { listOf } from "../../ui/format/labels";
import { openLog, recapView, threadTexts } from "../campaign-log/recap";
import { summaryView, type SummaryView } from "./summary-view";

function awardView({ heroes, amount, reason }: AwardCard): PlainCardView {
  return {
    portrait: heroes.length === 1 && heroes[0]?.img,
    icon: "chip",
    kicker: localizeCount("Award.kicker", amount),
    title: listOf(heroes.map(({ name }) => name)),
    quote: reason,
  };
}

function tallyView({ rows, by }: TallyCard): SummaryView {
  const hasStart = rows.some(({ start }) => start !== null);
  const isShown = { start: hasStart, earned: true, spent: true, taken: rows.some(({ taken }) => taken), left: true };
  const columns = (["start", "earned", "spent", "taken", "left"] as const).filter((column) => isShown[column]);
  return {
    icon: "chip",
    title: localize("Tally.title"),
    note: by ? `${localize("Tally.note")} ${localize("Tally.closedBy", { name: by })}` : localize("Tally.note"),
    columns: columns.map((column) => localize(`Tally.${column}`)),
    rows: rows.map((row) => ({ who: row.who, cells: columns.map((column) => ({ after: row[column] ?? 0 })) })),
  };
}

function summaryText({ title, note, columns = [], rows }: SummaryView): string[] {
  const cellsOf = (cells: SummaryView["rows"][number]["cells"]): string =>
    cells.map(({ after }, index) => `${columns[index]} ${after}`).join(", ");
  return [title, note, ...rows.map(({ who, cells }) => `${who.name}: ${cellsOf(cells)}`)];
}

function awardText(card: AwardCard): string[] {
  const { kicker, title } = awardView(card);
  return [`${kicker} ${title}`, card.reason];
}

export const summaryCardView: CardView<SummaryCard> = {
  template: "party/summary",
  view: async ({ card, part }) => ({
    ...summaryView(card),
    recapOnly: part?.kind === "recap",
    recap: await recapView(card),
  }),
  text: (card) => [...summaryText(summaryView(card)), ...threadTexts(card)],
};
export const tallyCardView: CardView<TallyCard> = {
  template: "party/summary",
  view: ({ card }) => ({ ...tallyView(card), hasLog: Boolean(card.log) && card.state !== "undone" }),
  controls: { openLog: ({ card }) => openLog(card.id) },
  text: (card) => summaryText(tallyView(card)),
};
export const awardCardView: CardView<AwardCard> = {
  template: "actions/plain",
  view: ({ card }) => awardView(card),
  text: awardText,
};
