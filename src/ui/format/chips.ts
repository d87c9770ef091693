import { localizeCount } from "../../platform/foundry/localize";

const MOST_CHIPS_DRAWN = 8;

export interface ChipsView {
  count: number;
  label: string;
  discs: number[];
}

export function chipsView(count: number): ChipsView {
  const discs = [...Array(Math.min(count, MOST_CHIPS_DRAWN)).keys()];
  return { count, label: localizeCount("Chips.count", count), discs };
}
