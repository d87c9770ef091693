// A fight can open with warning shots, so that no newcomer is out before they have had a second turn.
import { isCardOf } from "../engine/cards";
import type { Card, RollCard } from "../model/card";
import type { Character } from "../model/character";
import type { PoolName } from "../model/pool";
import type { Table } from "../model/table";
import { damageTo, woundTaken } from "./roll-card";

export function isWarningShot(target: Character, pool: PoolName, table: Table): boolean {
  const fight = table.fightOf(target.uuid);
  return target.kind === "hero" && pool === "grit" && fight?.warningShots === true && fight.round === 1;
}

/** Works out each limit again, since other hits may have landed. What this card has already dealt stays dealt. */
export function withWarningShots(card: RollCard, earlier: Card | undefined, table: Table): RollCard {
  if (!isCardOf(earlier, "roll")) return card;
  const answers = card.answers.map((response, index) => {
    const target = typeof response.mostDamage === "number" ? table.character(response.who.uuid) : undefined;
    const before = earlier.answers[index];
    if (!target || !before) return response;
    const dealt = woundTaken(before) ? 0 : damageTo(earlier, before);
    return { ...response, mostDamage: dealt + Math.max(0, target.grit.value - 1) };
  });
  return { ...card, answers };
}
