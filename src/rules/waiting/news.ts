// What a card has to tell one character's player, though it asks nothing of them.
import { effectsOf } from "../engine/card-effects";
import { ofKind } from "../engine/effects";
import type { Card, RollCard } from "../model/card";
import { costPaidOn, damageTo, isBoughtAtACost, succeeded } from "../rolls/roll-card";

export interface News {
  kind: "answer" | "chip" | "hit" | "outcome" | "move" | "milestone" | "house";
  card: string;
  actor: string;
}

function chipsGivenBy(card: Card): string[] {
  return ofKind(effectsOf(card), "track")
    .filter(({ track, operation, amount }) => track === "chips" && operation === "add" && amount > 0)
    .map(({ actor }) => actor);
}

function newsOfRoll(card: RollCard): Omit<News, "card">[] {
  const hits = card.answers.filter((response) => damageTo(card, response) > 0);
  const hasPaid = costPaidOn(card) !== null && !isBoughtAtACost(card);
  const hasPrize =
    succeeded(card) && Boolean(card.stakes?.given) && card.stakes?.prize.some(({ kind }) => kind === "words");
  return [
    ...hits.map(({ who }) => ({ kind: "hit" as const, actor: who.uuid })),
    ...(hasPaid || hasPrize ? [{ kind: "outcome" as const, actor: card.who.uuid }] : []),
  ];
}

function newsByType(card: Card): Omit<News, "card">[] {
  if (card.type === "roll") return newsOfRoll(card);
  if (card.type === "knack" && card.answer) return [{ kind: "answer", actor: card.who.uuid }];
  if (card.type === "breaking" && card.agreed) return [{ kind: "outcome", actor: card.who.uuid }];
  if (card.type === "story" && card.subject === "milestone")
    return card.heroes.map(({ uuid }) => ({ kind: "milestone", actor: uuid }));
  if (card.type === "move") return [{ kind: "move", actor: card.who.uuid }];
  // Every action of an add-on game is a card, which the dock shows as the latest.
  if (card.type === "house" && !card.addOn)
    return card.participants.map(({ uuid }) => ({ kind: "house", actor: uuid }));
  return [];
}

/** As the card now stands, so a reroll or an undo takes its news back. */
export function newsOn(card: Card): News[] {
  if (card.state === "undone") return [];
  const chips = chipsGivenBy(card).map((actor) => ({ kind: "chip" as const, actor }));
  return [...newsByType(card), ...chips].map((news) => ({ ...news, card: card.id }));
}
