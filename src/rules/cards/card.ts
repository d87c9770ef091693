import type { Who } from "../character";
import type { Effect } from "../effects";
import { refuse } from "../refusal";
import type { Table } from "../table";
import { requireStillOpen } from "./base";
import { type AwardCard, effectsOfAward, type TallyCard, type WelcomeCard } from "./chips";
import {
  type BreakingCard,
  type ConcessionCard,
  effectsOfBreaking,
  effectsOfConcession,
  effectsOfGuard,
  effectsOfKnack,
  type GuardCard,
  type KnackCard,
} from "./deeds";
import type { HouseCard } from "./house";
import type { BriefingCard, HelpCard, MoveCard, RequestCard } from "./prompts";
import { effectsOfRoll, type RollCard } from "./roll";
import { effectsOfSummary, type SummaryCard } from "./summary";

export type Card =
  | RollCard
  | SummaryCard
  | AwardCard
  | TallyCard
  | WelcomeCard
  | RequestCard
  | HelpCard
  | BriefingCard
  | MoveCard
  | KnackCard
  | GuardCard
  | ConcessionCard
  | BreakingCard
  | HouseCard;
export type CardType = Card["type"];
export type CardOf<Type extends CardType> = Extract<Card, { type: Type }>;

/** Everything that the card, as it now stands, has done to the world. */
export function effectsOf(card: Card): Effect[] {
  if (card.state === "undone") return [];
  switch (card.type) {
    case "roll":
      return effectsOfRoll(card);
    case "summary":
      return effectsOfSummary(card);
    case "award":
      return effectsOfAward(card);
    case "knack":
      return effectsOfKnack(card);
    case "guard":
      return effectsOfGuard(card);
    case "concession":
      return effectsOfConcession(card);
    case "breaking":
      return effectsOfBreaking(card);
    case "house":
      return card.effects;
    default:
      return [];
  }
}

export function participantsOf(card: Card): Who[] {
  if (card.type === "roll") return [card.who, ...card.answers.map(({ who }) => who), card.setup?.holder ?? []].flat();
  if (card.type === "summary") return card.rows.map(({ who }) => who);
  if (card.type === "request" || card.type === "award") return card.heroes;
  if (card.type === "house") return card.participants;
  return "who" in card ? [card.who] : [];
}

/** The character whose players, with the GM, are the only ones to see this card. */
export function confidantOf(card: Card): Who | null {
  return card.type === "breaking" || card.type === "move" ? card.who : null;
}

export function isCardOf<Type extends CardType>(card: Card | undefined, ...types: Type[]): card is CardOf<Type> {
  return types.some((type) => type === card?.type);
}

export function requireOpen<Type extends CardType>(table: Table, id: string, ...types: Type[]): CardOf<Type> {
  const card = table.card(id);
  if (!isCardOf(card, ...types)) refuse("cardGone");
  requireStillOpen(card, table);
  return card;
}
