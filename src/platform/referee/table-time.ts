// The times in the world are by the referee's clock. Another GM's computer may be hours out.
import { Setting } from "../../data/settings/setting";
import { executesCommands } from "./lease";

/** The referee's clock, less the server's, which counts from when it was started. */
export const clockOffset = new Setting<number>("clockOffset", 0);

const TOLERANCE_MS = 30_000;

/** Milliseconds since 1970. */
export function tableTime(): number {
  return executesCommands() || !clockOffset.get() ? Date.now() : game.time.serverTime + clockOffset.get();
}

/** For the referee. Undefined if the setting is right, or no other GM is there to need it. */
export function offsetToShare(): number | undefined {
  const offset = Math.round(Date.now() - game.time.serverTime);
  const hasCompany = game.users.some((user) => user.isGM && user.active && user !== game.user);
  return hasCompany && Math.abs(offset - clockOffset.get()) > TOLERANCE_MS ? offset : undefined;
}
