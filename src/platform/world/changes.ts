// Tells the interface when to draw again.
import { onOptionsChange } from "../../data/settings/table-options";
import { clockList, sceneCount, tableRecords } from "../../data/settings/table-state";
import { onDiceLanded } from "../foundry/dice-show";

const watchers: (() => void)[] = [];

let announced = false;

/** Calls back, once for a burst of changes, when something that the table reports may have changed. */
export function onTableChange(watcher: () => void): void {
  watchers.push(watcher);
}

export function announceTableChange(): void {
  if (announced || !game.ready) return;
  announced = true;
  queueMicrotask(() => {
    announced = false;
    watchers.forEach((watcher) => watcher());
  });
}

export function registerTable(): void {
  for (const setting of [sceneCount, clockList, tableRecords]) {
    setting.register();
    setting.onChange(announceTableChange);
  }
  for (const document of ["Actor", "Item", "Token", "ChatMessage", "Scene", "Region", "Combat", "Combatant"] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${document}`, announceTableChange);
  }
  // A token that is marked out leaves the order of turns.
  Hooks.on("createActiveEffect", announceTableChange);
  Hooks.on("deleteActiveEffect", announceTableChange);
  onOptionsChange(announceTableChange);
  onDiceLanded(announceTableChange);
  Hooks.on("canvasReady", announceTableChange);
  Hooks.on("userConnected", announceTableChange);
  Hooks.once("ready", announceTableChange);
}
