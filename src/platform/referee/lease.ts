// Which tab is the referee. A world setting names it, so the server's order of writes decides any tie.
import { Setting } from "../../data/settings/setting";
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

/** Call this before each write, because another tab may have become the referee during the previous one. */
export function requireMayWrite(): void {
  if (!executesCommands()) throw new RefereeChanged();
}

/** Tells the new referee that this tab has stopped writing. It is queued, so it is sent after all earlier work ends. */
export function releaseLease(): void {
  const to = lease.get();
  if (to !== thisTab.name) void enqueue(async () => emit("released", { tab: thisTab.name, to }));
}
