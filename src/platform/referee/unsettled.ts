import { isActorEffect } from "../../rules/engine/effects";
import type { Effect } from "../../rules/model/effect";
import { actorAt } from "../foundry/documents";
import { unsettledCards } from "../world/card-index";
import { cardData } from "../world/models";

/** All that a player may write when there is no referee. */
export function isOnOwnActor(effect: Effect): boolean {
  return isActorEffect(effect) && actorAt(effect.actor)?.isOwner !== false;
}

function maySettle(id: string): boolean {
  const data = cardData(id);
  return data !== undefined && (game.user.isGM || (data.parent.isAuthor && data.pending.every(isOnOwnActor)));
}

export function cardsToSettle(): string[] {
  return unsettledCards().filter(maySettle);
}
