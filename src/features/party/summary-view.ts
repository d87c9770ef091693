import { localize } from "../../platform/foundry/localize";
import type { SummaryCard, TrackChange } from "../../rules/model/card";

function movementView({ before, after, max }: TrackChange): object {
  return { before, after, max, moved: before !== after };
}

/** For the `party/summary` template: the card itself, and its preview before the GM confirms. */
export function summaryView(card: SummaryCard): object {
  return {
    icon: card.occasion === "session" ? "dice" : "clock",
    title: localize(`Summary.${card.occasion}`),
    note: localize(`Summary.${card.operation}`),
    columns: card.rows[0]?.movements.map(({ track }) => localize(`Track.${track}`)),
    rows: card.rows.map(({ who, movements }) => ({ who, cells: movements.map(movementView) })),
  };
}
