// Which tab is the referee. A world setting names it, so the server's order of writes settles any tie.
import { inTurn } from "../queue";
import { Setting } from "../settings";
import { signal } from "./wire";

export const lease = new Setting<string>("referee", "");

/** Filled in by `standing.ts`, which is fetched on demand. */
export const thisTab: { name: string; handedOver: boolean; contest?: () => Promise<void> } = {
  name: "",
  handedOver: false,
};

export function canReferee(user: User): boolean {
  return user.isGM && user.active && user.can("SETTINGS_MODIFY");
}

export function isGMConnected(): boolean {
  return game.users.some(canReferee);
}

export function isReferee(): boolean {
  return thisTab.handedOver && lease.get() === thisTab.name;
}

/** It waits its turn, so a tab lets go only after its own work and that of the tab before it. */
export function release(): void {
  const to = lease.get();
  if (to !== thisTab.name) void inTurn(async () => signal("released", { tab: thisTab.name, to }));
}
