// Tells the interface when to draw again, and holds what has been worked out since the last change.
import { onOptionsChange } from "../../data/settings/table-options";
import { clockList, sceneCount, sessionMarks, storyEntries, tableRecords } from "../../data/settings/table-state";
import { hasNoOrigin } from "../../data/update-origin";
import { isActorEffect } from "../../rules/engine/effects";
import { addOnGame } from "../../rules/engine/registry";
import { remembered } from "../../rules/engine/remembered";
import type { Table } from "../../rules/model/table";
import { onDiceLanded } from "../foundry/dice-show";
import { pendingEffects } from "./card-index";

const listeners: (() => void)[] = [];
let scheduled = false;
let cache: NonNullable<Table["cache"]> = new Map();

export function tableCache(): NonNullable<Table["cache"]> {
  return cache;
}

/** Calls back, once for a burst of changes, when something that the table reports may have changed. */
export function onTableChange(listener: () => void): void {
  listeners.push(listener);
}

export function announceTableChange(): void {
  cache = new Map();
  if (scheduled || !game.ready) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    listeners.forEach((listener) => listener());
  });
}

/**
 * Pending effects already count as applied, so there is nothing new to draw as each lands, and the card's last write
 * announces the end. Otherwise an attack on many would redraw everything once for each target.
 */
function announceUnlessSettling(actor: unknown): void {
  const uuid = actor instanceof Actor ? actor.uuid : "";
  if (pendingEffects().some((effect) => isActorEffect(effect) && effect.actor === uuid)) cache = new Map();
  else announceTableChange();
}

export function registerTable(): void {
  for (const setting of [sceneCount, clockList, tableRecords, sessionMarks, storyEntries]) {
    setting.register();
    setting.onChange(announceTableChange);
  }
  for (const document of [
    "Item",
    "Token",
    "ChatMessage",
    "Scene",
    "Region",
    "Combat",
    "Combatant",
    "JournalEntry",
    "JournalEntryPage",
  ] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${document}`, announceTableChange);
  }
  Hooks.on("createActor", announceTableChange);
  Hooks.on("deleteActor", announceTableChange);
  Hooks.on("updateActor", (actor, _changes, options) =>
    hasNoOrigin(options) ? announceUnlessSettling(actor) : announceTableChange(),
  );
  // A token with the Out status leaves the turn order.
  for (const event of ["create", "update", "delete"] as const) {
    Hooks.on(`${event}ActiveEffect`, ({ parent }: { parent: unknown }) => announceUnlessSettling(parent));
  }
  onOptionsChange(announceTableChange);
  onDiceLanded(announceTableChange);
  Hooks.on("canvasReady", announceTableChange);
  // A calendar module may move it every second, and only an add-on game goes by it.
  Hooks.on("updateWorldTime", () => addOnGame() && announceTableChange());
  Hooks.on("userConnected", announceTableChange);
  Hooks.once("ready", announceTableChange);
}

/** `remembered`, for what is read from documents. */
export function untilChange<Value>(subject: unknown, name: string, compute: () => Value): Value {
  return remembered({ cache }, subject, name, compute);
}
