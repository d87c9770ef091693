// Zones in which armed sides cannot shoot at each other without a standoff.
import { requireGM } from "../../rules/engine/guards";
import { requiredText } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Character } from "../../rules/model/character";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { sideOf } from "../../rules/scenes/turns";
import { zoneUnder } from "../../rules/scenes/zones";
import { isArmed } from "../primary-weapon/hand";
import type { StandoffCommands } from "./key";

/** The ids of the marked zones, of every map. */
const ZONES = new RuleStateKey<string[]>("closeQuarters");
/** For play without zones. It expires with the scene. */
const EVERYWHERE = new RuleStateKey<boolean>("closeEverywhere");

export function closeQuarters(table: Table): { zones: string[]; everywhere: boolean } {
  return {
    zones: ZONES.latest(table.records()) ?? [],
    everywhere: EVERYWHERE.latest(table.records(), table.scene) ?? false,
  };
}

export function isAtCloseQuarters(uuid: string, table: Table): boolean {
  const { zones, everywhere } = closeQuarters(table);
  return everywhere || (zones.length > 0 && zones.includes(zoneUnder(uuid, table)));
}

/** It looks only at these two, so that a refusal cannot give away a hidden third. */
export function isTooCloseToShoot(shooter: Character, target: Character, table: Table): boolean {
  const together = closeQuarters(table).everywhere || zoneUnder(shooter.uuid, table) === zoneUnder(target.uuid, table);
  return (
    together && isAtCloseQuarters(shooter.uuid, table) && sideOf(shooter) !== sideOf(target) && isArmed(target, table)
  );
}

export function idsIn(list: unknown): string[] {
  return Array.isArray(list) ? [...new Set(list.map((id) => requiredText(id)))] : refuse("notAList");
}

/** Zones that are in neither list, such as another map's, stay as they are. */
export function markZones({ table, sender }: CommandContext, command: StandoffCommands["markZones"]): CommandResult {
  requireGM(sender);
  const close = idsIn(command.close);
  const open = idsIn(command.open);
  const zones = [...new Set([...closeQuarters(table).zones.filter((id) => !open.includes(id)), ...close])];
  const id = `${EVERYWHERE.key}:${table.scene}`;
  const everywhere = EVERYWHERE.recordForTable(id, command.everywhere === true, table.scene);
  return { effects: [ZONES.recordForTable(ZONES.key, zones), everywhere] };
}
