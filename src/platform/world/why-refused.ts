import { refusalOf } from "../../rules/engine/decide";
import type { Command } from "../../rules/model/command";
import type { Refusal } from "../../rules/model/text";
import type { WaitingItem } from "../../rules/model/waiting";
import { unanswered, waitingFor } from "../../rules/waiting/list";
import { actorAt } from "../foundry/documents";
import { untilChange } from "./changes";
import { table, tableUser } from "./table";

/** Why this user's command would be refused now, if it would. */
export function whyRefused(command: Command): Refusal | null {
  return refusalOf(table, tableUser(game.user), command);
}

/** Whether this user makes the character's choices. The GM does so only where no player is there to. */
export function choosesFor(uuid: string): boolean {
  return game.user.isGM ? !table.players().some((player) => player.owns(uuid)) : (actorAt(uuid)?.isOwner ?? false);
}

export function waitingOnUser(): WaitingItem[] {
  return untilChange(table, "waitingOnUser", () => waitingFor(tableUser(game.user), table));
}

export function unansweredForUser(): WaitingItem[] {
  return unanswered(tableUser(game.user), table);
}
