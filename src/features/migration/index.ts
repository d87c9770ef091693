import { FORMAT } from "../../data/format";
import { recordedFormat, worldFormat } from "../../platform/world/format";
import { lockWorld } from "./locked-world";

/** Comes after `registerReferee`, which registers the setting. */
export function registerMigration(): void {
  const opened = worldFormat();

  // Reload after a migration, because the referee was not started.
  recordedFormat.onChange(() => {
    if (worldFormat() !== opened) location.reload();
  });
  Hooks.once("ready", async () => {
    if (opened !== FORMAT) lockWorld();
    else if (game.user.isActiveGM && !recordedFormat.get()) await recordedFormat.set(FORMAT);
  });
}
