// For a house rule that acts on one target's side of an attack.
import type { Answer, RollCard } from "../cards/roll";
import { requireAnswer, requireUnchanged } from "../commands/answer";
import { hitBetween } from "../harm";
import type { Table } from "../table";
import { totalOf } from "../throws";
import type { HouseCommand } from "./points";

/** The card as the sender saw it, and the side of it that the command names. */
export function requireSide(
  table: Table,
  { card: id = "", revision, actor }: HouseCommand,
): { card: RollCard; answer: Answer } {
  const card = requireUnchanged(table, { card: id, revision: revision === undefined ? undefined : Number(revision) });
  return { card, answer: requireAnswer(card, String(actor)) };
}

/** The number that this target defends against, once every rule has had its say. */
export function threatTo({ roll, harm, options }: RollCard, answer: Answer): number {
  return harm ? hitBetween(totalOf(roll), 0, { harm, answer, options }).margin : totalOf(roll);
}
