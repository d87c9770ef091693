// Which tab is the referee. A world setting names it, so the server's order of writes decides any tie.
import { Setting } from "../../data/settings/setting";
import { catchUp } from "../foundry/up-to-date";
import { isGMConnected } from "../foundry/users";
import { emit } from "./messages";
import { enqueue } from "./queue";

/** The name of the referee's tab. */
export const lease = new Setting<string>("referee", "");

/** Only a GM's tab has a name. `handedOver` is true once every other tab's writes in flight have arrived. */
export const thisTab = { name: "", handedOver: false };

export function isReferee(): boolean {
  return thisTab.handedOver && lease.get() === thisTab.name;
}

/** True in the referee's tab, and in every tab while no GM is connected. */
export function executesCommands(): boolean {
  return isReferee() || !isGMConnected();
}

export class RefereeChanged extends Error {}

/** Call this before each write: another tab may have become the referee, even if this one has yet to hear of it. */
export async function requireMayWrite(): Promise<void> {
  if (executesCommands()) await catchUp();
  if (!executesCommands()) throw new RefereeChanged();
}

/** The same check, for work that only the referee does and that its successor takes up unasked. */
export async function isStillReferee(): Promise<boolean> {
  if (isReferee()) await catchUp();
  return isReferee();
}

/** Tells the new referee that this tab has stopped writing. It is queued, so it is sent after all earlier work ends. */
export function releaseLease(): void {
  const to = lease.get();
  if (to !== thisTab.name) void enqueue(async () => emit("released", { tab: thisTab.name, to }));
}
