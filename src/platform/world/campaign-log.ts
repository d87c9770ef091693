// The journal that has a page for each session. A page has the id of the card that closed its session.
import type { Card } from "../../rules/model/card";
import { flagOf } from "../foundry/documents";

export function campaignLog(): JournalEntry | undefined {
  return game.journal.find((entry) => flagOf(entry, "campaignLog") !== undefined);
}

/** The page that this card opens its session with, if this user may read it. */
export function recapPageOf(card: Card): JournalEntryPage | undefined {
  const page = card.type === "summary" && card.recap ? campaignLog()?.pages.get(card.recap.page) : undefined;
  return page?.testUserPermission(game.user, "OBSERVER") ? page : undefined;
}
