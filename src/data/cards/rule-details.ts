// A rule's settings can hold something large, such as a table's own list of skills. The world stores each version once,
// and cards refer to it.
import { dequal } from "dequal";
import type { Card } from "../../rules/model/card";
import type { RuleSettings, TableOptions } from "../../rules/model/options";
import { isJsonObject, type JsonObject } from "../json";
import { Setting } from "../settings/setting";

interface StoredDetail {
  id: string;
  value: unknown;
}

export const ruleDetails = new Setting<{ details: StoredDetail[] }>("ruleDetails", { details: [] });

function mapSettings(options: TableOptions, change: (value: JsonObject) => unknown): TableOptions {
  const changed = (settings: RuleSettings): RuleSettings =>
    Object.fromEntries(
      Object.entries(settings).map(([key, value]) => [key, isJsonObject(value) ? change(value) : value]),
    );
  return { ...options, house: options.house.map(({ id, settings }) => ({ id, settings: changed(settings) })) };
}

/** A detail that the world has not stored yet stays on the card. */
export function withReferences(options: TableOptions): TableOptions {
  return mapSettings(options, (value) => {
    const stored = ruleDetails.get().details.find((detail) => dequal(detail.value, value));
    return stored ? { storedAs: stored.id } : value;
  });
}

export function withDetails(options: TableOptions): TableOptions {
  return mapSettings(options, (value) =>
    "storedAs" in value ? ruleDetails.get().details.find(({ id }) => id === value.storedAs)?.value : value,
  );
}

export function withOptionsChanged(card: Card, change: (options: TableOptions) => TableOptions): Card {
  if ("options" in card) return { ...card, options: change(card.options) };
  return card.madeUnder ? { ...card, madeUnder: change(card.madeUnder) } : card;
}

export function detailsIn(options: TableOptions | null | undefined): JsonObject[] {
  return (options?.house ?? []).flatMap(({ settings }) => Object.values(settings).filter(isJsonObject));
}
