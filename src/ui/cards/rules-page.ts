import type { Card, CardType } from "../../rules/model/card";
import type { RulesPage } from "../apps/rulebook";

const PAGES: Partial<Record<CardType, RulesPage>> = {
  roll: "Rolling",
  request: "Rolling",
  summary: "Pools",
  breaking: "Pools",
  award: "Chips",
  tally: "Chips",
  help: "Teamwork",
  briefing: "Zones",
  move: "Zones",
  knack: "Knacks",
  guard: "Attacks",
};

/** The page that explains a card. One that is hidden from the viewer does not give its kind away. */
export function rulesPageFor(card: Card, isReadable: boolean): RulesPage | null {
  if (card.type === "roll" && isReadable && (card.harm || card.setup)) return card.harm ? "Attacks" : "Setups";
  return card.type === "summary" && card.occasion === "session" ? "Chips" : (PAGES[card.type] ?? null);
}
