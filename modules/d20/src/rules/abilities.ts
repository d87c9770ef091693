// What a being can do, gathered from their items.
import { type Being, isCharacter } from "./being";
import { containerOf, wornBy } from "./gear";
import type { Ability, CharacterClass, SheetItem, Spell } from "./sheet";

export interface Usable extends Ability {
  /** The item's id, a colon, and the ability's place on it. */
  id: string;
  item: SheetItem;
}

/** In rising order of how often they are wanted. */
const PRIORITY: SheetItem["type"][] = ["ability", "spell", "gear"];

/** Those that their level allows, with weapons first. Nobody knows what unidentified gear does. */
export function abilitiesOf({ sheet }: Being): Usable[] {
  return sheet.items
    .filter((item) => item.type !== "gear" || item.identified)
    .sort((one, other) => PRIORITY.indexOf(other.type) - PRIORITY.indexOf(one.type))
    .flatMap((item) =>
      item.abilities.map((ability, index) => ({
        ...ability,
        name: ability.name || item.name,
        id: `${item.id}:${index}`,
        item,
      })),
    )
    .filter(({ level }) => level <= sheet.level);
}

export function casterClassesOf({ sheet }: Being): CharacterClass[] {
  return sheet.items.filter((item) => item.type === "class").filter(({ caster }) => caster !== "none");
}

export function spellsOf({ sheet }: Being): Spell[] {
  return sheet.items.filter((item) => item.type === "spell");
}

/** A creature has all of its spells ready. */
export function preparedBy(being: Being): Spell[] {
  return spellsOf(being).filter(({ id }) => !isCharacter(being) || being.state.prepared.includes(id));
}

/** The reason for a refusal, unless the ability is at hand. */
export function whyNotReady(being: Being, { item, cost }: Usable): string | undefined {
  if (cost === "passive") return "passive";
  if (item.type === "spell") return preparedBy(being).includes(item) ? undefined : "notPrepared";
  if (item.type !== "gear") return undefined;
  if (containerOf(being, item)) return "packedAway";
  if (item.quantity === 0) return "noneLeft";
  return item.slot === "none" || wornBy(being).includes(item) ? undefined : "notWorn";
}
