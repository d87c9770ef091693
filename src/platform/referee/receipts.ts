// An order that makes no card changes one document, and leaves its id there in the same write.
import { clockList, tableRecords } from "../../data/settings/table-state";
import { actorAt, flagOf } from "../foundry/documents";
import type { CommandEnvelope } from "./messages";

const RECEIPTS_KEPT = 24;

export function receiptsOn(document: { flags: object } | undefined): string[] {
  return (document && flagOf<string[]>(document, "receipts"))?.filter((id) => id !== undefined) ?? [];
}

/** Nothing for a card's effects, which have no order of their own. */
export function withReceipt(kept: readonly string[], order: string | undefined): { receipts: string[] } | undefined {
  return order === undefined ? undefined : { receipts: [...kept, order].slice(-RECEIPTS_KEPT) };
}

export function hasReceipt({ id, command }: CommandEnvelope): boolean {
  const actor = "actor" in command ? actorAt(String(command.actor)) : undefined;
  const inSettings = [clockList, tableRecords].flatMap((setting) => setting.get().receipts ?? []);
  return [...inSettings, ...[actor, ...game.combats].flatMap(receiptsOn)].includes(id);
}
