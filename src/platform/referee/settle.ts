// A card is settled once its pending effects have been applied.
import { isActorEffect } from "../../rules/engine/effects";
import type { Effect } from "../../rules/model/effect";
import { isRolling } from "../foundry/dice-show";
import { actorAt, update } from "../foundry/documents";
import { unsettledCards } from "../world/card-index";
import { cardData } from "../world/models";
import { applyPending } from "./apply";
import { restoreCards } from "./deleted-cards";
import { RefereeChanged, requireMayWrite } from "./lease";

/** With no referee, a player's tab may apply only these effects. */
export function isOnOwnActor(effect: Effect): boolean {
  return isActorEffect(effect) && actorAt(effect.actor)?.isOwner !== false;
}

function maySettle(id: string): boolean {
  const data = cardData(id);
  return data !== undefined && (game.user.isGM || (data.parent.isAuthor && data.pending.every(isOnOwnActor)));
}

/** The unsettled cards that this user has permission to settle. */
export function cardsToSettle(): string[] {
  return unsettledCards().filter(maySettle);
}

/** Oldest first. A card whose write fails keeps its pending effects, and is tried again on the next call. */
export async function settleAll(): Promise<void> {
  await restoreCards();
  for (const id of cardsToSettle()) {
    // A token's bar would show the result before the 3D dice land. Later cards wait too, since they may
    // build on this one.
    if (isRolling(id)) return;
    try {
      await requireMayWrite();
      await applyPending(cardData(id)?.pending ?? []);
      await requireMayWrite();
      const message = game.messages.get(id);
      if (message) await update(message, { system: { pending: [] } });
    } catch (error) {
      if (error instanceof RefereeChanged) return;
      console.warn(`Card ${id} is not settled yet.`, error);
    }
  }
}
