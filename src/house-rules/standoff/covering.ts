// Who may cover whom, and which attacks a cover applies to.
import { refTo } from "../../rules/characters/character";
import { requireInPlay } from "../../rules/engine/guards";
import type { AttackContext } from "../../rules/engine/hooks";
import { refuse } from "../../rules/engine/refusal";
import type { Character } from "../../rules/model/character";
import type { Zone } from "../../rules/model/scene";
import type { Table } from "../../rules/model/table";
import { canBeAttacked } from "../../rules/scenes/turns";
import { zoneUnder } from "../../rules/scenes/zones";
import { BLAST, EXPLOSIVES } from "../explosives/key";
import { isArmed, weaponInHand } from "../primary-weapon/hand";
import { PRIMARY_WEAPON } from "../primary-weapon/key";
import type { CoverChoices } from "./key";
import { type Cover, stanceOf, type Standoff, yetToFire } from "./state";

/** The prefix of a zone's id among the things to cover. A value without it is a target's UUID. */
export const ZONE_CHOICE = "zone:";

/** Only the primary weapon rule tracks pairs, and only for heroes. Anyone else may claim to have one. */
export function mayHavePair(character: Character, table: Table): boolean {
  if (character.kind !== "hero" || !PRIMARY_WEAPON.isOn(table.options)) return true;
  return weaponInHand(character, table.scene)?.pair ?? false;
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
  { cover, coverToo }: CoverChoices,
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
  const chosen = new Set([cover, coverToo || cover]);
  const targets = [...chosen].map((choice) => others.find(({ uuid }) => uuid === choice) ?? refuse("notInStandoff"));
  if (targets.length > 1 && !mayHavePair(character, table)) refuse("needsAPair", { name });
  return { targets: targets.map(refTo), zone: null };
}

/** Whether the target of this physical attack defends at +0. */
export function isCaughtCovered(standoff: Standoff, { table, attacker, target, modifiers }: AttackContext): boolean {
  const stance = stanceOf(standoff, attacker.uuid);
  const isStarter = standoff.bloodshed?.starter.uuid === attacker.uuid;
  if (!stance || isStarter || !yetToFire(standoff, table).includes(stance)) return false;
  if (!stance.zone) return stance.targets.some(({ uuid }) => uuid === target.uuid);
  const isBlast = BLAST.get(modifiers) !== undefined || !EXPLOSIVES.isOn(table.options);
  return isBlast && zoneUnder(target.uuid, table) === stance.zone.id;
}
