import { say, sayCount } from "../../platform/words";
import type { AwardCard, TallyCard } from "../../rules/cards/chips";
import type { SummaryCard } from "../../rules/cards/summary";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import { listOf } from "../../ui/labels";
import { summaryView } from "../../ui/summary-view";

function awardView({ card: { heroes, amount, reason } }: Viewing<AwardCard>): object {
  return {
    portrait: heroes.length === 1 && heroes[0]?.img,
    icon: "chip",
    kicker: sayCount("Award.kicker", amount),
    title: listOf(heroes.map(({ name }) => name)),
    quote: reason,
  };
}

function tallyView({ card }: Viewing<TallyCard>): object {
  return {
    icon: "chip",
    title: say("Tally.title"),
    note: say("Tally.note"),
    columns: [say("Tally.earned"), say("Tally.spent"), say("Tally.left")],
    rows: card.rows.map(({ who, earned, spent, left }) => ({
      who,
      cells: [earned, spent, left].map((after) => ({ after })),
    })),
  };
}

export const summaryFace: CardFace<SummaryCard> = { template: "party/summary", view: ({ card }) => summaryView(card) };
export const tallyFace: CardFace<TallyCard> = { template: "party/summary", view: tallyView };
export const awardFace: CardFace<AwardCard> = { template: "deeds/plain", view: awardView };
