import { getProperty } from "../../shared/objects";

/** Calls a function of `game.system.api`, as a macro would. */
export function callSystem(name: string): unknown {
  const call = getProperty(globalThis, `game.system.api.${name}`);
  if (typeof call !== "function") throw new Error(`The system has no game.system.api.${name}.`);
  return call();
}
