import { refusalOf } from "../../rules/engine/decide";
import type { Command } from "../../rules/model/command";
import type { Refusal } from "../../rules/model/text";
import { table, tableUser } from "./table";

/** Why this user's command would be refused now, if it would. */
export function whyRefused(command: Command): Refusal | null {
  return refusalOf(table, tableUser(game.user), command);
}
