// A command that makes no card changes one document, and stores its id there in the same write. This receipt tells a
// new referee that a resent command has already been executed.
import { clockList, storyEntries, tableRecords } from "../../data/settings/table-state";
import { actorAt, flagOf } from "../foundry/documents";
import type { CommandEnvelope } from "./messages";

const RECEIPTS_KEPT = 24;

export function receiptsOn(document: { flags: unknown } | undefined): string[] {
  return (document && flagOf<string[]>(document, "receipts"))?.filter((id) => id !== undefined) ?? [];
}

/** Undefined without a command id: a card's effects need no receipt, since the card lists its commands. */
export function withReceipt(
  kept: readonly string[],
  commandId: string | undefined,
): { receipts: string[] } | undefined {
  return commandId === undefined ? undefined : { receipts: [...kept, commandId].slice(-RECEIPTS_KEPT) };
}

export function hasReceipt({ id, command }: CommandEnvelope): boolean {
  const actor = "actor" in command ? actorAt(String(command.actor)) : undefined;
  const inSettings = [clockList, tableRecords, storyEntries].flatMap((setting) => setting.get().receipts ?? []);
  return [...inSettings, ...[actor, ...game.combats].flatMap(receiptsOn)].includes(id);
}
