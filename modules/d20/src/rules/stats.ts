// A being's numbers, with every modifier counted.
import type { Table } from "field-manual-1931";
import { type Being, isCharacter } from "./being";
import { conditionsOf } from "./conditions";
import { itemModifiers, totalFor } from "./pools";
import {
  type DamageType,
  type Essence,
  LOWEST_ESSENCE,
  type Modifier,
  type SheetNumber,
  type Speed,
  type Susceptibility,
} from "./sheet";
import type { Skill } from "./skills";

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
