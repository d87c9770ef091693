import { actorAt } from "../../platform/documents";
import { rollObjection, table } from "../../platform/table";
import { say, sayRefusal } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import type { RollCard } from "../../rules/cards/roll";
import type { Who } from "../../rules/character";
import { setupsOf } from "../../rules/holdings";
import type { Throw } from "../../rules/throws";
import type { Viewing } from "../../ui/cards/registry";
import { diceAndTerms, rerollNote } from "../../ui/dice-view";
import { house } from "../../ui/house-parts";
import { listOf } from "../../ui/labels";

/** The button shows to whoever could press it; lacking only a chip, they see it greyed with the reason. */
function rerollView(card: RollCard, who: Who, roll: Throw): object | null {
  if (who.kind !== "hero") return null;
  const refusal = rollObjection({ type: "reroll", card: card.id, actor: who.uuid });
  if (refusal)
    return refusal.reason === "noChips" ? { actor: who.uuid, disabled: true, note: sayRefusal(refusal) } : null;
  return { actor: who.uuid, note: rerollNote(roll, card.options) };
}

/** A roll that skipped the panel, or rolled itself, never showed its roller the Setups that they hold. */
function unusedSetups(card: RollCard, who: Who, roll: Throw): string | null {
  const roller = actorAt(who.uuid)?.isOwner ? table.character(who.uuid) : undefined;
  const isLatest = roller && isOpen(card, table) && table.latestAction(who.uuid) === roll.action;
  const names = isLatest ? setupsOf(roller, table).flatMap(({ id, name }) => (id === card.id ? [] : name)) : [];
  return names.length > 0 ? say("Setup.reminder", { names: listOf(names) }) : null;
}

export function throwView(viewing: Viewing<RollCard>, who: Who, roll: Throw): object {
  const { card } = viewing;
  const parts = house.parts("dice", { ...viewing, who, roll });
  return {
    ...diceAndTerms(roll),
    house: parts,
    reroll: rerollView(card, who, roll),
    reminder: unusedSetups(card, who, roll),
  };
}
