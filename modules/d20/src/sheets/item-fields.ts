// The fields of an item's sheet.
import type { SelectOption } from "field-manual-1931";
import { BOUNDS, fixedLevelsOf } from "../data/items";
import { FORMULA_LIMITS, parseFormula } from "../rules/formula";
import {
  type Ability,
  AIMS,
  CASTERS,
  COSTS,
  DAMAGE_TYPES,
  HINDRANCES,
  METHODS,
  type Modifier,
  NUMBERS,
  OTHER_TARGETS,
  type SheetItem,
  SLOTS,
  type Sphere,
  SPHERES,
  SUSCEPTIBILITIES,
  TIME_UNITS,
} from "../rules/sheet";
import { skillsOf } from "../rules/skills";
import { table, toolkit } from "../system";
import { checkField, type FieldView, longField, numberField, selectField, textField } from "../views/fields";
import { hasValue, optionsOf, say, skillOptions, targetName, withBlank } from "../views/words";

/** Rows that can be added to and removed. `path` is their array's, under `system`. */
export interface RowsView {
  path: string;
  addLabel: string;
  rows: FieldView[][];
}

export interface AbilityView {
  heading: string;
  removable: boolean;
  fields: FieldView[];
  /** Absent for a passive ability. */
  effects?: { packets: RowsView; fields: FieldView[]; modifiers: RowsView | false };
}

function label(key: string): string {
  return say(`Field.${key}`);
}

function formulaField(name: string, text: string, value: string, isNeeded = false): FieldView {
  const isFine = value.trim() === "" ? !isNeeded : parseFormula(value) !== null;
  const problem = isFine ? "" : toolkit().localize("Refusal.d20.badFormula", { formula: value, ...FORMULA_LIMITS });
  return { ...textField(name, text, value), problem };
}

function sphereFields(spheres: Record<Sphere, boolean>): FieldView[] {
  return SPHERES.map((sphere) => checkField(`system.spheres.${sphere}`, say(`Sphere.${sphere}`), spheres[sphere]));
}

export function ownFields(item: SheetItem): FieldView[] {
  switch (item.type) {
    case "gear":
      return [
        selectField("system.slot", label("slot"), optionsOf("Slot", ["none", ...SLOTS], item.slot)),
        numberField("system.quantity", label("quantity"), item.quantity, BOUNDS.count),
        numberField("system.bulk", label("bulk"), item.bulk, BOUNDS.count),
        numberField("system.capacity", label("capacity"), item.capacity, BOUNDS.count),
        ...(item.slot === "hands" ? [checkField("system.twoHanded", label("twoHanded"), item.twoHanded)] : []),
        checkField("system.vehicle", label("vehicle"), item.vehicle),
        ...(game.user.isGM ? [checkField("system.identified", label("identified"), item.identified)] : []),
      ];
    case "spell":
      return [
        numberField("system.level", label("level"), item.level, BOUNDS.spellLevel),
        numberField("system.ritual", label("ritual"), item.ritual, BOUNDS.count),
        formulaField("system.upcastFormula", label("upcastFormula"), item.upcastFormula),
        checkField("system.concentration", say("Spell.concentration"), item.concentration),
        { ...textField("system.upcastText", label("upcastText"), item.upcastText), wide: true },
        ...sphereFields(item.spheres),
      ];
    case "class": {
      const caster = selectField("system.caster", label("caster"), optionsOf("Caster", CASTERS, item.caster));
      if (item.caster === "none") return [caster];
      return [
        caster,
        numberField("system.prepares", label("prepares"), item.prepares, BOUNDS.count),
        ...sphereFields(item.spheres),
      ];
    }
    default:
      return [];
  }
}

function targetOptions(chosen: string, isCondition: boolean): SelectOption[] {
  const numbers = NUMBERS.filter((name) => !isCondition || (name !== "vitality" && name !== "mana"));
  const susceptibilities = SUSCEPTIBILITIES.flatMap((kind) => DAMAGE_TYPES.map((type) => `${kind}:${type}`));
  const skills = skillsOf(table()).map(({ key }) => `skill:${key}`);
  const targets = new Set([...numbers, ...OTHER_TARGETS, ...skills, ...susceptibilities, chosen]);
  return [...targets].map((value) => ({ value, label: targetName(value), selected: value === chosen }));
}

export function modifierRows(path: string, modifiers: readonly Modifier[], isCondition = false): RowsView {
  const rows = modifiers.map((modifier, index) => {
    const name = `system.${path}.${index}`;
    return [
      selectField(`${name}.target`, label("changes"), targetOptions(modifier.target, isCondition)),
      ...(hasValue(modifier) ? [numberField(`${name}.value`, label("by"), modifier.value, BOUNDS.signed)] : []),
      ...(isCondition ? [] : [numberField(`${name}.level`, label("fromLevel"), modifier.level, BOUNDS.level)]),
    ];
  });
  return { path, addLabel: label("addModifier"), rows };
}

function rollFields(name: string, ability: Ability): FieldView[] {
  const { method } = ability;
  const defenses = skillOptions(
    ability.defense,
    skillsOf(table()).filter(({ kind }) => kind === "defense"),
  );
  const needsSkill = method === "attack" || ability.addsEssence || (method === "defense" && ability.dc === 0);
  const skill = {
    ...selectField(`${name}.skill`, label("skill"), withBlank(label("none"), skillOptions(ability.skill))),
    problem: needsSkill && !ability.skill ? label("needsSkill") : "",
  };
  if (method === "automatic") return [skill];
  if (method === "defense") {
    return [
      skill,
      {
        ...selectField(`${name}.defense`, label("defenseRoll"), withBlank(label("none"), defenses)),
        problem: ability.defense ? "" : label("needsDefense"),
      },
      { ...numberField(`${name}.dc`, say("Check.dc"), ability.dc, BOUNDS.dc), hint: label("dcHint") },
      checkField(`${name}.halfOnSuccess`, label("halfOnSuccess"), ability.halfOnSuccess),
    ];
  }
  return [
    skill,
    selectField(`${name}.defense`, label("against"), withBlank(say("Result.armor"), defenses)),
    numberField(`${name}.bonus`, label("bonus"), ability.bonus, BOUNDS.signed),
    numberField(`${name}.threshold`, label("threshold"), ability.threshold, BOUNDS.threshold),
    selectField(`${name}.hindrance`, label("hindrance"), optionsOf("Hindrance", HINDRANCES, ability.hindrance)),
    checkField(`${name}.head`, label("head"), ability.head),
  ];
}

function effectsView(path: string, ability: Ability): AbilityView["effects"] {
  const name = `system.${path}`;
  const rows = ability.packets.map((packet, index) => [
    formulaField(`${name}.packets.${index}.formula`, say("Number.damage"), packet.formula, true),
    selectField(`${name}.packets.${index}.type`, label("type"), optionsOf("Damage", DAMAGE_TYPES, packet.type)),
    checkField(`${name}.packets.${index}.rider`, label("rider"), packet.rider),
  ]);
  return {
    packets: { path: `${path}.packets`, addLabel: label("addDamage"), rows },
    fields: [
      formulaField(`${name}.healing`, say("Ability.healing"), ability.healing),
      formulaField(`${name}.temporary`, say("Number.temporary"), ability.temporary),
      checkField(`${name}.addsEssence`, label("addsEssence"), ability.addsEssence),
      textField(`${name}.condition`, label("condition"), ability.condition),
      numberField(`${name}.duration`, label("duration"), ability.duration, BOUNDS.count),
      selectField(`${name}.unit`, label("unit"), optionsOf("Unit", TIME_UNITS, ability.unit)),
    ],
    modifiers: ability.condition.trim() !== "" && modifierRows(`${path}.modifiers`, ability.modifiers, true),
  };
}

export function abilityViews(item: SheetItem): AbilityView[] {
  const fixed = fixedLevelsOf(item.type);
  return item.abilities.map((ability, index) => {
    const name = `system.abilities.${index}`;
    const isActive = ability.cost !== "passive";
    const use = [
      {
        ...selectField(`${name}.aim`, label("aim"), optionsOf("Aim", AIMS, ability.aim)),
        problem: ability.aim === "self" && ability.method === "attack" ? label("needsTarget") : "",
      },
      selectField(`${name}.method`, label("method"), optionsOf("Method", METHODS, ability.method)),
      ...rollFields(name, ability),
    ];
    return {
      heading: item.type === "ancestry" ? say("Spell.level", { level: ability.level }) : ability.name || item.name,
      removable: !fixed,
      fields: [
        ...(fixed?.length === 1 ? [] : [textField(`${name}.name`, label("name"), ability.name)]),
        ...(fixed ? [] : [numberField(`${name}.level`, label("fromLevel"), ability.level, BOUNDS.level)]),
        selectField(`${name}.cost`, label("cost"), optionsOf("CostChoice", COSTS, ability.cost)),
        ...(isActive ? use : []),
        longField(`${name}.text`, label("text"), ability.text),
      ],
      ...(isActive && { effects: effectsView(`abilities.${index}`, ability) }),
    };
  });
}
