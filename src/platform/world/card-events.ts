// The referee sends the events of a card's change in the options of the write, which Foundry passes to every tab.
import { isJsonObject } from "../../data/json";
import type { CardEvent } from "../../rules/engine/events";

const KEY = "fieldManualEvents";

export function optionsWithEvents(events: CardEvent[]): { [KEY]: CardEvent[] } {
  return { [KEY]: events };
}

export function eventsIn(options: unknown): CardEvent[] {
  const events = isJsonObject(options) ? options[KEY] : undefined;
  return Array.isArray(events) ? events : [];
}
