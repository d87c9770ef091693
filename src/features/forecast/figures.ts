import { percent } from "../../ui/format/labels";

export function decimal(value: number, digits: number): string {
  return value.toLocaleString(game.i18n.lang, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export interface Bar {
  chance: string;
  /** Out of 100. */
  width: number;
}

export function barOf(chance: number): Bar {
  return { chance: percent(chance), width: Math.round(chance * 100) };
}
