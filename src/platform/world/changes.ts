// Tells the interface when to draw again.
import { onOptionsChange } from "../../data/settings/table-options";
import { clockList, sceneCount, tableRecords } from "../../data/settings/table-state";
import { onDiceLanded } from "../foundry/dice-show";

const listeners: (() => void)[] = [];

let scheduled = false;

/** Calls back, once for a burst of changes, when something that the table reports may have changed. */
export function onTableChange(listener: () => void): void {
  listeners.push(listener);
}

export function announceTableChange(): void {
  if (scheduled || !game.ready) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    listeners.forEach((listener) => listener());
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
  // A token with the Out status leaves the turn order.
  Hooks.on("createActiveEffect", announceTableChange);
  Hooks.on("deleteActiveEffect", announceTableChange);
  onOptionsChange(announceTableChange);
  onDiceLanded(announceTableChange);
  Hooks.on("canvasReady", announceTableChange);
  Hooks.on("userConnected", announceTableChange);
  Hooks.once("ready", announceTableChange);
}
