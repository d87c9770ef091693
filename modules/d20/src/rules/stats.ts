// A being's numbers, with every modifier counted.
import type { Table } from "field-manual-1931";
import { type Being, isCharacter } from "./being";
import { conditionsOf } from "./conditions";
import { clamp, sum } from "./engine";
import { wornBy } from "./gear";
import {
  type DamageType,
  type Essence,
  LOWEST_ESSENCE,
  type Modifier,
  type SheetItem,
  type SheetNumber,
  type Speed,
  type Susceptibility,
} from "./sheet";
import type { Skill } from "./skills";

type Bearer = Pick<Being, "sheet" | "state">;

/** Gear counts while it is worn, and a spell gives nothing until it is cast. */
export function itemsInUse(bearer: Bearer): SheetItem[] {
  return [...wornBy(bearer), ...bearer.sheet.items.filter(({ type }) => type !== "gear" && type !== "spell")];
}

function itemModifiers(bearer: Bearer): Modifier[] {
  return itemsInUse(bearer).flatMap(({ modifiers }) => modifiers.filter(({ level }) => level <= bearer.sheet.level));
}

function totalFor(target: string, modifiers: readonly Modifier[]): number {
  return sum(modifiers.filter((modifier) => modifier.target === target).map(({ value }) => value));
}

export interface Pool {
  value: number;
  max: number;
}

/** No condition moves these maximums, so a token's bars can be drawn from its actor alone. */
export function poolsOf(bearer: Bearer): Record<"vitality" | "mana", Pool> {
  const modifiers = itemModifiers(bearer);
  const pool = (name: "vitality" | "mana", least: number, missing: number): Pool => {
    const max = Math.max(least, bearer.sheet.numbers[name] + totalFor(name, modifiers));
    return { value: clamp(max - missing, 0, max), max };
  };
  return { vitality: pool("vitality", 1, bearer.state.harm), mana: pool("mana", 0, bearer.state.manaSpent) };
}

export function isDying(bearer: Bearer): boolean {
  return poolsOf(bearer).vitality.value === 0;
}

export class Stats {
  readonly #modifiers: Modifier[];

  constructor(
    private readonly being: Being,
    table: Table,
  ) {
    this.#modifiers = [...itemModifiers(being), ...conditionsOf(being, table).flatMap(({ modifiers }) => modifiers)];
  }

  modifier(target: string): number {
    return totalFor(target, this.#modifiers);
  }

  number(name: SheetNumber): number {
    return this.being.sheet.numbers[name] + this.modifier(name);
  }

  essence(name: Essence): number {
    return Math.max(LOWEST_ESSENCE, this.number(name));
  }

  get evasion(): number {
    return this.number("evasion");
  }

  /** Whatever is below EC misses, so AC is never lower. */
  get armor(): number {
    return Math.max(this.evasion, this.number("armor"));
  }

  /** A modifier gives nobody a way of moving that they lack. */
  speed(name: Speed): number {
    const base = this.being.sheet.speeds[name];
    return base > 0 ? Math.max(0, base + this.modifier("speed")) : 0;
  }

  is(susceptibility: Susceptibility, type: DamageType): boolean {
    const isGiven = this.#modifiers.some(({ target }) => target === `${susceptibility}:${type}`);
    return isGiven || this.being.sheet.susceptibilities[type] === susceptibility;
  }

  isTrained({ key }: Skill): boolean {
    return Boolean(this.being.sheet.training[key]);
  }

  /** A creature's listed bonus is all of it, with no essence to add. */
  partsOf(skill: Skill): { essence: number | null; training: number; modifier: number } {
    const isFixed = !isCharacter(this.being) && this.isTrained(skill);
    return {
      essence: isFixed ? null : this.essence(skill.essence),
      training: this.being.sheet.training[skill.key] ?? 0,
      modifier: this.modifier(`skill:${skill.key}`),
    };
  }

  bonus(skill: Skill): number {
    const { essence, training, modifier } = this.partsOf(skill);
    return (essence ?? 0) + training + modifier;
  }
}
