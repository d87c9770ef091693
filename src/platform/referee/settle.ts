// A card is settled once its pending effects have been applied.
import { isRolling } from "../foundry/dice-show";
import { update } from "../foundry/documents";
import { cardData } from "../world/models";
import { apply, NotInCharge, requireInCharge } from "./apply";
import { cardsToSettle } from "./unsettled";

/** Finishes every half-settled card that it can, oldest first. A card that fails stays as it is, for next time. */
export async function settleAll(): Promise<void> {
  for (const id of cardsToSettle()) {
    // A token's bar would give the result away. Later cards wait too, since they may build on this one.
    if (isRolling(id)) return;
    try {
      await apply(cardData(id)?.pending ?? []);
      requireInCharge();
      const message = game.messages.get(id);
      if (message) await update(message, { system: { pending: [] } });
    } catch (error) {
      if (error instanceof NotInCharge) return;
      console.warn(`Card ${id} is not settled yet.`, error);
    }
  }
}
