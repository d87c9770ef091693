// Checks for a command about a roll's card.
import { requireOpen } from "../engine/cards";
import { refuse } from "../engine/refusal";
import type { RollCard } from "../model/card";
import type { CardCommand, HouseCommand } from "../model/command";
import type { TargetResponse } from "../model/roll";
import type { Table } from "../model/table";

export function requireUnchanged(table: Table, { card: id, revision }: CardCommand): RollCard {
  const card = requireOpen(table, id, "roll");
  if (revision !== undefined && revision !== card.revision) refuse("cardChanged");
  return card;
}

export function requireResponse(card: RollCard, actor: string): TargetResponse {
  return card.answers.find((response) => response.who.uuid === actor) ?? refuse("notOnCard");
}

/** The card as the sender saw it, and the response of the target that the command names. */
export function requireCardResponse(
  table: Table,
  { card: id = "", revision, actor }: HouseCommand,
): { card: RollCard; response: TargetResponse } {
  const card = requireUnchanged(table, { card: id, revision: revision === undefined ? undefined : Number(revision) });
  return { card, response: requireResponse(card, String(actor)) };
}
