// A player's latest roll, whose reroll stays in their dock when someone else's result has taken its place.
import { table } from "../../platform/world/table";
import { choosesFor } from "../../platform/world/why-refused";
import { isCardOf } from "../../rules/engine/cards";
import type { RollResult } from "../../rules/model/roll";
import { recentCards } from "../../ui/cards/latest";

export interface OwnRoll {
  card: string;
  actor: string;
}

/** Among the recent cards. */
export function ownRolls(): (OwnRoll & { roll: RollResult; isDefense: boolean; isAttack: boolean })[] {
  const cards = game.user.isGM
    ? []
    : recentCards()
        .map(table.card)
        .filter((card) => isCardOf(card, "roll"));
  return cards.flatMap((card) =>
    [card, ...card.answers].flatMap(({ who, roll }) => {
      if (!roll || !choosesFor(who.uuid)) return [];
      const isDefense = roll !== card.roll;
      return { card: card.id, actor: who.uuid, roll, isDefense, isAttack: !isDefense && card.action === "attack" };
    }),
  );
}

const ROLLS_KEPT = 12;

/** In the order in which they were made. The recent cards are in the order in which they last changed. */
let made: OwnRoll[] = [];

/** It is remembered, because a big table's other rolls can push it out of the recent cards. */
export function latestOwnRoll(): OwnRoll | undefined {
  const isNew = ({ card, actor }: OwnRoll): boolean => !made.some((each) => each.card === card && each.actor === actor);
  made = [...made, ...ownRolls().filter(isNew)].slice(-ROLLS_KEPT);
  return made.findLast(({ card }) => table.card(card)?.state === "open");
}
