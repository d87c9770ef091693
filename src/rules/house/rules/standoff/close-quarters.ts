// Zones in which armed sides cannot shoot at each other without a standoff.
import type { Character } from "../../../character";
import { refuse, someText } from "../../../refusal";
import { type Request, requireGM, type Table, type Verdict } from "../../../table";
import { sideOf } from "../../../turns";
import { isArmed, zoneUnder } from "../../arms";
import type { HouseCommand } from "../../points";
import { Slot } from "../../slots";

/** The ids of the marked zones, of every map. */
const ZONES = new Slot<string[]>("closeQuarters");
/** For play without zones. It lapses with the scene. */
const EVERYWHERE = new Slot<boolean>("closeEverywhere");

export function closeQuarters(table: Table): { zones: string[]; everywhere: boolean } {
  return {
    zones: ZONES.latest(table.notes()) ?? [],
    everywhere: EVERYWHERE.latest(table.notes(), table.scene) ?? false,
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
  return Array.isArray(list) ? [...new Set(list.map((id) => someText(id)))] : refuse("notAList");
}

/** Zones that are in neither list, such as another map's, stay as they are. */
export function markZones({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const close = idsIn(command.close);
  const open = idsIn(command.open);
  const zones = [...new Set([...closeQuarters(table).zones.filter((id) => !open.includes(id)), ...close])];
  const everywhere = EVERYWHERE.noteForTable(
    `${EVERYWHERE.key}:${table.scene}`,
    command.everywhere === true,
    table.scene,
  );
  return { effects: [ZONES.noteForTable(ZONES.key, zones), everywhere] };
}
