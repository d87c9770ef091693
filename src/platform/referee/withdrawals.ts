// The commands whose senders have given up. Every tab keeps the list, since any GM's may be the next referee.
import { forgetOldest } from "../../rules/engine/collections";
import { onMessage, type CommandEnvelope } from "./messages";

const KEPT = 500;
const withdrawn = new Set<string>();

export function isWithdrawn({ id }: CommandEnvelope, sender: User): boolean {
  return withdrawn.has(`${sender.id}:${id}`);
}

export function listenForWithdrawals(): void {
  onMessage("withdraw", ({ id }, sender) => {
    withdrawn.add(`${sender.id}:${id}`);
    forgetOldest(withdrawn, KEPT);
  });
}
