// The referee works out what a card's change means, and sends it in the write's options, which reach every tab.
import { isJsonObject } from "../../data/json";
import type { CardEvent } from "../../rules/engine/events";

const KEY = "fieldManualEvents";

export function optionsCarrying(events: CardEvent[]): { [KEY]: CardEvent[] } {
  return { [KEY]: events };
}

export function eventsIn(options: unknown): CardEvent[] {
  const events = isJsonObject(options) ? options[KEY] : undefined;
  return Array.isArray(events) ? events : [];
}
