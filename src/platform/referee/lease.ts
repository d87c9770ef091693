// Which tab is the referee. A world setting names it, so the server's order of writes settles any tie.
import { Setting } from "../../data/settings/setting";
import { emit } from "./messages";
import { enqueue } from "./queue";

export const lease = new Setting<string>("referee", "");

/** Only a GM's tab has a name. `handedOver` is true once the last referee's writes have all arrived. */
export const thisTab = { name: "", handedOver: false };

export function isReferee(): boolean {
  return thisTab.handedOver && lease.get() === thisTab.name;
}

/** It waits its turn, so a tab lets go only after its own work and that of the tab before it. */
export function releaseLease(): void {
  const to = lease.get();
  if (to !== thisTab.name) void enqueue(async () => emit("released", { tab: thisTab.name, to }));
}
