// Checks for a command about a roll's card.
import { requireOpen } from "../engine/cards";
import { refuse } from "../engine/refusal";
import type { RollCard } from "../model/card";
import type { CardCommand } from "../model/command";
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
