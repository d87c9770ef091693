// The data models of the six kinds of item.
import {
  type Ability,
  AIMS,
  ANCESTRY_LEVELS,
  BLANK_ABILITY,
  CASTERS,
  type ClassFields,
  COSTS,
  DAMAGE_TYPES,
  type GearFields,
  type Grants,
  HINDRANCES,
  METHODS,
  type Modifier,
  type Packet,
  type SheetItem,
  SLOTS,
  type SpellFields,
  type Sphere,
  TIME_UNITS,
} from "../rules/sheet";
import { modulePath, subType, toolkit } from "../system";

export const ITEM_TYPES = ["gear", "spell", "ability", "class", "feat", "ancestry"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** The bounds of each number, for its field and for its box on a sheet. */
export const BOUNDS = {
  level: { min: 1, max: 99 },
  spellLevel: { min: 0, max: 99 },
  signed: { min: -999, max: 999 },
  count: { min: 0, max: 9999 },
  dc: { min: 0, max: 99 },
  threshold: { min: 2, max: 20 },
};

type Schema<Shape> = Record<keyof Shape, unknown>;

function modifiersField(): unknown {
  const { group, integer, list, text } = toolkit().fields;
  return list(group<Modifier>({ level: integer(1, BOUNDS.level), target: text(), value: integer(0, BOUNDS.signed) }));
}

function abilitiesField(): unknown {
  const { boolean, choice, group, integer, list, text } = toolkit().fields;
  const ability = group<Ability>({
    name: text(),
    level: integer(1, BOUNDS.level),
    text: text(),
    cost: choice(COSTS),
    aim: choice(AIMS),
    method: choice(METHODS),
    skill: text(),
    defense: text(),
    dc: integer(0, BOUNDS.dc),
    halfOnSuccess: boolean(),
    bonus: integer(0, BOUNDS.signed),
    threshold: integer(BLANK_ABILITY.threshold, BOUNDS.threshold),
    hindrance: choice(HINDRANCES),
    head: boolean(),
    packets: list(group<Packet>({ formula: text(), type: choice(DAMAGE_TYPES), rider: boolean() })),
    addsEssence: boolean(),
    healing: text(),
    temporary: text(),
    condition: text(),
    modifiers: modifiersField(),
    duration: integer(0, BOUNDS.count),
    unit: choice(TIME_UNITS),
  });
  return list(ability);
}

function ownFields(type: ItemType): Record<string, unknown> {
  const { boolean, choice, group, integer, text } = toolkit().fields;
  const spheres = (): unknown =>
    group<Record<Sphere, boolean>>({ arcane: boolean(), divine: boolean(), primal: boolean() });
  switch (type) {
    case "gear":
      return {
        slot: choice(["none", ...SLOTS]),
        twoHanded: boolean(),
        quantity: integer(1, BOUNDS.count),
        vehicle: boolean(),
        identified: boolean(true),
        bulk: integer(1, BOUNDS.count),
        capacity: integer(0, BOUNDS.count),
      } satisfies Schema<GearFields>;
    case "spell":
      return {
        level: integer(1, BOUNDS.spellLevel),
        spheres: spheres(),
        concentration: boolean(),
        ritual: integer(0, BOUNDS.count),
        upcastFormula: text(),
        upcastText: text(),
      } satisfies Schema<SpellFields>;
    case "class":
      return {
        caster: choice(CASTERS),
        prepares: integer(0, BOUNDS.count),
        spheres: spheres(),
      } satisfies Schema<ClassFields>;
    default:
      return {};
  }
}

/** An ancestry always has three, and a spell or an ability one. Undefined for a type with any number. */
export function fixedLevelsOf(type: ItemType): number[] | undefined {
  if (type === "ancestry") return ANCESTRY_LEVELS;
  return type === "spell" || type === "ability" ? [1] : undefined;
}

export function withFixedAbilities<Fields extends Grants>(type: ItemType, fields: Fields): Fields {
  const blank: Ability = type === "ancestry" ? { ...BLANK_ABILITY, cost: "passive" } : BLANK_ABILITY;
  const fixed = fixedLevelsOf(type)?.map((level, index) => ({ ...blank, ...fields.abilities[index], level }));
  return fixed ? { ...fields, abilities: fixed } : fields;
}

export function itemTypeOf({ type }: { type: string }): ItemType | undefined {
  return ITEM_TYPES.find((each) => subType(each) === type);
}

/** Undefined for an item of another package's. */
export function sheetItemOf(item: Item): SheetItem | undefined {
  const type = itemTypeOf(item);
  if (!type) return undefined;
  // The casts hold because each type's schema has the fields of the `SheetItem` of that type.
  const fields = item.toObject().system as unknown as Grants;
  return {
    ...withFixedAbilities(type, fields),
    type,
    id: item.id ?? "",
    name: item.name,
    img: item.img ?? "",
  } as SheetItem;
}

export function registerItemModels(): void {
  const { Model, fields } = toolkit();
  for (const type of ITEM_TYPES) {
    class ItemData extends Model<Item> {
      static defineSchema(): Record<string, unknown> {
        return {
          description: fields.richText(),
          modifiers: modifiersField(),
          abilities: abilitiesField(),
          ...ownFields(type),
        };
      }

      protected override async _preCreate(
        data: { img?: string },
        options: Record<string, unknown>,
        user: unknown,
      ): Promise<false | undefined> {
        if ((await super._preCreate(data, options, user)) === false) return false;
        if (!data.img) this.parent.updateSource({ img: modulePath(`assets/items/${type}.svg`) });
      }
    }
    Object.assign(CONFIG.Item.dataModels, { [subType(type)]: ItemData });
  }
}
