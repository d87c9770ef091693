// What an actor's sheet shows in play.
import type { Button } from "field-manual-1931";
import { abilitiesOf, preparedBy, spellsOf, whyNotReady } from "../rules/abilities";
import { type Being, isCharacter } from "../rules/being";
import { mostPrepared } from "../rules/commands/prepare";
import { MODULE_ID } from "../rules/engine";
import { bulkIn, containerOf, gearOf, roomUsed, wornBy } from "../rules/gear";
import { poolsOf } from "../rules/pools";
import {
  DAMAGE_TYPES,
  ESSENCES,
  type Gear,
  type SheetItem,
  SLOTS,
  SPEEDS,
  SPHERES,
  SUSCEPTIBILITIES,
  tierOf,
} from "../rules/sheet";
import { SKILL_KINDS, skillsOf } from "../rules/skills";
import { Stats } from "../rules/stats";
import { press, table, toolkit, type Toolkit } from "../system";
import { summaryOf } from "../views/abilities";
import {
  abilityButton,
  adjustButtons,
  basicButtons,
  conditionBlocks,
  pointsText,
  skillButton,
  wearButton,
} from "../views/buttons";
import { joined, modifierText, plain, say, signed } from "../views/words";

type BlockViews = ReturnType<Toolkit["blockViews"]>;
type ButtonViews = NonNullable<BlockViews[number]["buttons"]>;
type Fact = { label: string; text: string };

function drawn(buttons: Button[], playable: boolean): ButtonViews {
  return (
    toolkit().blockViews(MODULE_ID, [{ buttons: buttons.map((button) => ({ ...button, disabled: !playable })) }])[0]
      ?.buttons ?? []
  );
}

export interface HeaderView {
  subtitle: string;
  pools: (Fact & { key: string; share: number })[];
  essences: Fact[];
  numbers: Fact[];
  traits: string;
  states: BlockViews;
}

export function headerView(being: Being, playable: boolean): HeaderView {
  const { sheet, state } = being;
  const stats = new Stats(being, table());
  const fight = table().fightOf(being.uuid);
  const origins = ["ancestry", "class"].flatMap((type) =>
    sheet.items.filter((item) => item.type === type).map(({ name }) => name),
  );
  const pools = Object.entries(poolsOf(being)).filter(([, { max }]) => max > 0);
  const speeds = SPEEDS.filter((speed) => sheet.speeds[speed] > 0).map(
    (speed) => `${say(`Speed.${speed}`)} ${stats.speed(speed)}`,
  );
  const susceptibilities = SUSCEPTIBILITIES.flatMap((kind) => {
    const types = DAMAGE_TYPES.filter((type) => stats.is(kind, type)).map((type) => say(`Damage.${type}`));
    return types.length > 0 ? say(`Susceptible.${kind}`, { type: types.join(", ") }) : [];
  });
  const reduction = stats.number("reduction");
  const numbers = {
    evasion: stats.evasion,
    armor: stats.armor,
    spirit: stats.number("spirit"),
    fortune: stats.number("fortune"),
  };
  return {
    subtitle: joined([say("Sheet.level", { level: sheet.level, tier: tierOf(sheet.level) }), ...origins]),
    pools: pools.map(([key, { value, max }]) => ({
      key,
      label: say(`Number.${key}`),
      text: joined([
        `${value} / ${max}`,
        key === "vitality" && value === 0 && say("Condition.dying"),
        key === "vitality" && state.temporary > 0 && say("Sheet.temporary", { amount: state.temporary }),
      ]),
      share: Math.round((100 * value) / max),
    })),
    essences: ESSENCES.map((essence) => ({ label: say(`Number.${essence}`), text: signed(stats.essence(essence)) })),
    numbers: Object.entries(numbers).map(([key, value]) => ({ label: say(`Number.${key}`), text: plain(value) })),
    traits: joined([...speeds, reduction > 0 && `${say("Number.reduction")} ${reduction}`, ...susceptibilities]),
    states: toolkit().blockViews(MODULE_ID, [
      {
        inline: true,
        text: fight ? pointsText(being, fight) : "",
        buttons: playable ? adjustButtons(being).map((button) => ({ ...button, quiet: true })) : [],
      },
      ...conditionBlocks(being, playable),
    ]),
  };
}

export function skillGroups(being: Being, playable: boolean): { heading: string; buttons: ButtonViews }[] {
  return SKILL_KINDS.map((kind) => ({
    heading: say(`SkillGroup.${kind}`),
    buttons: drawn(
      skillsOf(table())
        .filter((skill) => skill.kind === kind)
        .map((skill) => skillButton(being, skill)),
      playable,
    ),
  })).filter(({ buttons }) => buttons.length > 0);
}

/** A line in one of the sheet's lists. */
export interface RowView extends Pick<SheetItem, "id" | "name" | "img"> {
  detail: string;
  text?: string;
  /** Worn or prepared. */
  inUse?: boolean;
  buttons: ButtonViews;
}

export interface ListView {
  summary: string;
  rows: RowView[];
  buttons?: ButtonViews;
}

function rowOf({ id, name, img }: SheetItem, detail: string, buttons: Button[], playable: boolean): RowView {
  return { id, name, img, detail, buttons: playable ? drawn(buttons, true) : [] };
}

function actionList(being: Being, playable: boolean): ListView {
  const atHand = abilitiesOf(being).filter((ability) => [undefined, "passive"].includes(whyNotReady(being, ability)));
  const rows = atHand
    .filter(({ cost, text }) => cost !== "passive" || text)
    .toSorted((one, other) => Number(one.cost === "passive") - Number(other.cost === "passive"))
    .map((ability) => {
      const verb = ability.method === "attack" ? say("Use.attack") : say("Use.use");
      const label = ability.item.type === "spell" ? say("Spell.cast") : verb;
      const button = {
        ...abilityButton(being, ability),
        label,
        small: "",
        spoken: `${label}: ${ability.name}`,
        primary: true,
      };
      return {
        ...rowOf(ability.item, summaryOf(being, ability), ability.cost === "passive" ? [] : [button], playable),
        name: ability.name,
        text: ability.text,
      };
    });
  return { summary: "", rows, buttons: playable ? drawn(basicButtons(being), true) : [] };
}

function gearRow(being: Being, gear: Gear, playable: boolean): RowView {
  const actor = being.uuid;
  const container = containerOf(being, gear);
  const isKnown = gear.identified || game.user.isGM;
  const detail = joined([
    gear.quantity !== 1 && `× ${gear.quantity}`,
    !gear.identified && say("Gear.unidentified"),
    gear.vehicle && say("Field.vehicle"),
    gear.slot !== "none" &&
      (gear.twoHanded && gear.slot === "hands" ? say("Field.twoHanded") : say(`Slot.${gear.slot}`)),
    ...(isKnown ? gear.modifiers.map(modifierText) : []),
    gear.capacity > 0 && say("Gear.holds", { used: bulkIn(being, gear), capacity: gear.capacity }),
    container && say("Gear.inside", { container: container.name }),
  ]);
  const hasContainer =
    !gear.vehicle &&
    gearOf(being).some((other) => other !== gear && other.capacity > 0 && (gear.capacity === 0 || other.vehicle));
  const packing = container
    ? {
        ...press("pack", { actor, item: gear.id, container: "" }),
        label: say("Gear.unpack"),
        spoken: `${say("Gear.unpack")} ${gear.name}`,
      }
    : {
        act: "openPack",
        details: { actor, item: gear.id },
        label: say("Gear.pack"),
        spoken: say("Gear.packNamed", { item: gear.name }),
      };
  const buttons = [
    ...(hasContainer ? [{ ...packing, quiet: true }] : []),
    ...(gear.slot === "none" ? [] : [wearButton(being, gear)]),
  ];
  return { ...rowOf(gear, detail, buttons, playable), inUse: wornBy(being).includes(gear) };
}

function gearList(being: Being, playable: boolean): ListView {
  const slots = SLOTS.map(
    (slot) => `${say(`Slot.${slot}`)} ${roomUsed(wornBy(being), slot)}/${being.sheet.slots[slot]}`,
  );
  return { summary: joined(slots), rows: gearOf(being).map((gear) => gearRow(being, gear, playable)) };
}

function spellList(being: Being, playable: boolean): ListView {
  const prepared = preparedBy(being);
  const rows = spellsOf(being).map((spell) => {
    const on = !prepared.includes(spell);
    const label = say(on ? "Spell.prepare" : "Spell.unprepare");
    const button = {
      ...press("prepare", { actor: being.uuid, item: spell.id, on }),
      label,
      spoken: `${label} ${spell.name}`,
    };
    const detail = joined([
      say("Spell.level", { level: spell.level }),
      ...SPHERES.filter((sphere) => spell.spheres[sphere]).map((sphere) => say(`Sphere.${sphere}`)),
      spell.concentration && say("Spell.concentration"),
      spell.ritual > 0 && say("Spell.ritual"),
    ]);
    return {
      ...rowOf(spell, detail, isCharacter(being) ? [button] : [], playable),
      inUse: !on,
      text: spell.abilities[0]?.text,
    };
  });
  return {
    summary: isCharacter(being) ? say("Spell.prepared", { count: prepared.length, most: mostPrepared(being) }) : "",
    rows,
  };
}

function featureList({ sheet }: Being): ListView {
  const fromLevel = (text: string, level: number): string =>
    level > sheet.level ? say("Sheet.fromLevel", { text, level }) : text;
  const rows = sheet.items
    .filter(({ type }) => type !== "gear" && type !== "spell")
    .map((item) => {
      const kind = game.i18n.localize(`TYPES.Item.${MODULE_ID}.${item.type}`);
      const grants = [
        ...item.modifiers.map((modifier) => fromLevel(modifierText(modifier), modifier.level)),
        ...item.abilities.filter(({ name }) => name).map(({ name, level }) => fromLevel(name, level)),
      ];
      const caster = item.type === "class" && item.caster !== "none" && say(`Caster.${item.caster}`);
      return { ...rowOf(item, joined([kind, caster]), [], false), text: joined(grants) };
    });
  return { summary: "", rows };
}

export const LISTS = { actions: actionList, gear: gearList, spells: spellList, features: featureList };
