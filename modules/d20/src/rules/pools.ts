// Vitality and Mana, and the modifiers that items give.
import type { Being } from "./being";
import { clamp, sum } from "./engine";
import { wornBy } from "./gear";
import type { Modifier, SheetItem } from "./sheet";

type Bearer = Pick<Being, "sheet" | "state">;

/** Gear counts while it is worn, and a spell gives nothing until it is cast. */
function itemsInUse(bearer: Bearer): SheetItem[] {
  return [...wornBy(bearer), ...bearer.sheet.items.filter(({ type }) => type !== "gear" && type !== "spell")];
}

export function itemModifiers(bearer: Bearer): Modifier[] {
  return itemsInUse(bearer).flatMap(({ modifiers }) => modifiers.filter(({ level }) => level <= bearer.sheet.level));
}

export function totalFor(target: string, modifiers: readonly Modifier[]): number {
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
