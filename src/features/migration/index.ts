import { FORMAT } from "../../data/format";
import type { StoredWorld } from "../../data/migrations/plan";
import { recordedFormat, worldFormat } from "../../platform/world/format";
import { holdWorld } from "./locked-world";

/** Comes after `registerReferee`, which registers the setting. */
export function registerMigration(): void {
  const opened = worldFormat();
  // Foundry is about to strip from this data whatever today's models do not know. Its types leave out what is in it.
  const stored = opened < FORMAT ? (JSON.parse(JSON.stringify(game.data)) as StoredWorld) : undefined;
  // Documents that did not fit the models were not loaded, and the referee was not started.
  recordedFormat.onChange(() => worldFormat() !== opened && location.reload());
  Hooks.once("ready", async () => {
    if (opened !== FORMAT) holdWorld(stored);
    else if (game.user.isActiveGM && !recordedFormat.get()) await recordedFormat.set(FORMAT);
  });
}
