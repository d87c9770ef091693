import { FORMAT } from "../../data/format";
import type { StoredWorld } from "../../data/migrations/plan";
import { recordedFormat, worldFormat } from "../../platform/world/format";
import { lockWorld } from "./locked-world";

/** Comes after `registerReferee`, which registers the setting. */
export function registerMigration(): void {
  const opened = worldFormat();
  // Copied now, because Foundry is about to strip the fields that today's models lack. Its types omit the collections.
  const stored = opened < FORMAT ? (JSON.parse(JSON.stringify(game.data)) as StoredWorld) : undefined;
  // Reload after a migration: documents that did not fit the models were not loaded, and the referee was not started.
  recordedFormat.onChange(() => {
    if (worldFormat() !== opened) location.reload();
  });
  Hooks.once("ready", async () => {
    if (opened !== FORMAT) lockWorld(stored);
    else if (game.user.isActiveGM && !recordedFormat.get()) await recordedFormat.set(FORMAT);
  });
}
