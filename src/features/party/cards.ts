import { localize, localizeCount } from "../../platform/foundry/localize";
import type { AwardCard, SummaryCard, TallyCard } from "../../rules/model/card";
import type { PlainCardView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { listOf } from "../../ui/format/labels";
import { type SummaryView, summaryView } from "./summary-view";

function awardView({ card: { heroes, amount, reason } }: ShownCard<AwardCard>): PlainCardView {
  return {
    portrait: heroes.length === 1 && heroes[0]?.img,
    icon: "chip",
    kicker: localizeCount("Award.kicker", amount),
    title: listOf(heroes.map(({ name }) => name)),
    quote: reason,
  };
}

function tallyView({ card }: ShownCard<TallyCard>): SummaryView {
  return {
    icon: "chip",
    title: localize("Tally.title"),
    note: localize("Tally.note"),
    columns: [localize("Tally.earned"), localize("Tally.spent"), localize("Tally.left")],
    rows: card.rows.map(({ who, earned, spent, left }) => ({
      who,
      cells: [earned, spent, left].map((after) => ({ after })),
    })),
  };
}

export const summaryCardView: CardView<SummaryCard> = {
  template: "party/summary",
  view: ({ card }) => summaryView(card),
};
export const tallyCardView: CardView<TallyCard> = { template: "party/summary", view: tallyView };
export const awardCardView: CardView<AwardCard> = { template: "actions/plain", view: awardView };
