// What a card has to tell one character's player, though it asks nothing of them.
import { effectsOf } from "../engine/card-effects";
import { ofKind } from "../engine/effects";
import type { Card, RollCard } from "../model/card";
import { costOn, damageTo, outcomeOn } from "../rolls/roll-card";

export interface News {
  kind: "answer" | "chip" | "hit" | "outcome" | "move" | "house";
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
  const hasMinorCost = outcomeOn(card) === "tie" && costOn(card)?.choice === "taken";
  return [
    ...hits.map(({ who }) => ({ kind: "hit" as const, actor: who.uuid })),
    ...(hasMinorCost ? [{ kind: "outcome" as const, actor: card.who.uuid }] : []),
  ];
}

function newsByType(card: Card): Omit<News, "card">[] {
  if (card.type === "roll") return newsOfRoll(card);
  if (card.type === "knack" && card.answer) return [{ kind: "answer", actor: card.who.uuid }];
  if (card.type === "breaking" && card.agreed) return [{ kind: "outcome", actor: card.who.uuid }];
  if (card.type === "move") return [{ kind: "move", actor: card.who.uuid }];
  if (card.type === "house") return card.participants.map(({ uuid }) => ({ kind: "house", actor: uuid }));
  return [];
}

/** As the card now stands, so a reroll or an undo takes its news back. */
export function newsOn(card: Card): News[] {
  if (card.state === "undone") return [];
  const chips = chipsGivenBy(card).map((actor) => ({ kind: "chip" as const, actor }));
  return [...newsByType(card), ...chips].map((news) => ({ ...news, card: card.id }));
}
