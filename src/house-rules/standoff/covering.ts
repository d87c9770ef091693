// Who may cover whom, and whom a cover catches.
import { refTo } from "../../rules/characters/character";
import { requireInPlay } from "../../rules/engine/guards";
import type { AttackContext } from "../../rules/engine/hooks";
import { refuse } from "../../rules/engine/refusal";
import type { Character } from "../../rules/model/character";
import type { Zone } from "../../rules/model/scene";
import type { Table } from "../../rules/model/table";
import { canBeAttacked } from "../../rules/scenes/turns";
import { zoneUnder } from "../../rules/scenes/zones";
import { BLAST, EXPLOSIVES } from "../explosives/blast";
import { isArmed, weaponInHand } from "../primary-weapon/hand";
import { PRIMARY_WEAPON } from "../primary-weapon/key";
import { type Cover, stanceOf, type Standoff, yetToFire } from "./state";

/** As a choice, a zone is this and its id. Anything else is a target's UUID. */
export const ZONE_CHOICE = "zone:";

/** Where no rule keeps track of their weapons, the table takes their word. */
export function mayHavePair(character: Character, table: Table): boolean {
  return (
    character.kind !== "hero" ||
    !PRIMARY_WEAPON.isOn(table.options) ||
    (weaponInHand(character, table.scene)?.pair ?? false)
  );
}

export function coverable({ stances }: Standoff, { uuid }: Character, table: Table): Character[] {
  return stances
    .flatMap(({ who }) => table.character(who.uuid) ?? [])
    .filter((other) => other.uuid !== uuid && canBeAttacked(other, table));
}

/** The zones that the others stand in; or, if they stand in none, one without an id. */
export function coverableZones(standoff: Standoff, character: Character, table: Table): Zone[] {
  const zones = coverable(standoff, character, table).flatMap(({ uuid }) => {
    const positions = table.positions(uuid, uuid);
    return positions?.map.zones.find(({ id }) => id === positions.from) ?? [];
  });
  return zones.length > 0 ? [...new Map(zones.map((zone) => [zone.id, zone])).values()] : [{ id: "", name: "" }];
}

export function coverChosen(
  standoff: Standoff,
  character: Character,
  { cover, coverToo }: Record<string, unknown>,
  table: Table,
): Cover {
  const { name, pressure } = character;
  requireInPlay(character, table);
  if (pressure !== null) refuse("unarmed", { name });
  if (!cover) refuse("nobodyCovered");
  const zone = coverableZones(standoff, character, table).find(({ id }) => cover === ZONE_CHOICE + id);
  if (zone) return { targets: [], zone };
  if (!isArmed(character, table)) refuse("unarmed", { name });
  const others = coverable(standoff, character, table);
  const targets = [...new Set([cover, coverToo || cover])].map(
    (choice) => others.find(({ uuid }) => uuid === choice) ?? refuse("notInStandoff"),
  );
  if (targets.length > 1 && !mayHavePair(character, table)) refuse("needsAPair", { name });
  return { targets: targets.map(refTo), zone: null };
}

/** Whether the target of this physical attack defends at +0. */
export function isCaughtCovered(standoff: Standoff, { table, attacker, target, modifiers }: AttackContext): boolean {
  const stance = stanceOf(standoff, attacker.uuid);
  if (!stance || standoff.bloodshed?.starter.uuid === attacker.uuid || !yetToFire(standoff, table).includes(stance))
    return false;
  if (!stance.zone) return stance.targets.some(({ uuid }) => uuid === target.uuid);
  const isBlast = BLAST.get(modifiers) !== undefined || !EXPLOSIVES.isOn(table.options);
  return isBlast && zoneUnder(target.uuid, table) === stance.zone.id;
}
