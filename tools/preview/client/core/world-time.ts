import { time } from "./connection";
import { Hooks } from "./hooks";
import { settings } from "./settings";

function worldTime(): number {
  return Number(settings.get("core", "time"));
}

/** `game.time`. The world's clock counts seconds, and is a world setting, so only a GM can move it. */
export const gameTime = {
  get serverTime(): number {
    return time.serverTime;
  },
  get worldTime(): number {
    return worldTime();
  },
  sync: time.sync,
  async advance(seconds: number): Promise<number> {
    await settings.set("core", "time", worldTime() + seconds);
    return worldTime();
  },
};

export function registerWorldTime(): void {
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    // Foundry also passes the change, the options and the user.
    onChange: (now) => Hooks.callAll("updateWorldTime", now),
  });
}
