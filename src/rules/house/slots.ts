// Typed access, for a house rule, to what it has stored. Never key a value by UUID: Foundry splits keys at their dots.
import type { Character } from "../character";
import { clamp } from "../numbers";
import type { HouseNote, NoteEffect, TableNoteEffect } from "./notes";
import type { Bag } from "./points";

/** One rule's place in bags and among notes. Only that rule writes under its key, which is the reason for each cast. */
export class Slot<Value> {
  constructor(readonly key: string) {}

  in(holder: { house?: Bag } | null | undefined): Value | undefined {
    return holder?.house?.find(({ key }) => key === this.key)?.value as Value | undefined;
  }

  on<Holder extends { house?: Bag }>(holder: Holder, value: Value): Holder {
    return {
      ...holder,
      house: [...(holder.house ?? []).filter(({ key }) => key !== this.key), { key: this.key, value }],
    };
  }

  /** Those that have not lapsed, oldest first. */
  notes(notes: readonly HouseNote[], scene = 0): (HouseNote & { value: Value })[] {
    return notes.filter((note) => note.key === this.key && (note.scene ?? scene) >= scene) as (HouseNote & {
      value: Value;
    })[];
  }

  latest(notes: readonly HouseNote[], scene = 0): Value | undefined {
    return this.notes(notes, scene).at(-1)?.value;
  }

  /** Without a scene, it lasts. */
  noteForTable(id: string, value: Value, scene: number | null = null): TableNoteEffect {
    return { kind: "note", id, note: { id, key: this.key, value, scene }, held: true };
  }

  noteOn(actor: string, id: string, value: Value, scene: number | null = null): NoteEffect {
    return { ...this.noteForTable(id, value, scene), actor };
  }
}

/** A whole number that a rule adds to sheets and stat lines, at `system.house.<key>`. Its name is `FM.Trait.<key>`. */
export interface Trait {
  key: string;
  lowest: number;
  highest: number;
  usual: number;
}

export function wholeWithin(stored: unknown, { lowest, highest, usual }: Omit<Trait, "key">): number {
  const value = typeof stored === "number" || (typeof stored === "string" && stored.trim()) ? Number(stored) : NaN;
  return Number.isFinite(value) ? clamp(Math.round(value), lowest, highest) : usual;
}

export function traitOf({ house }: Pick<Character, "house">, trait: Trait): number {
  return wholeWithin(house[trait.key], trait);
}

export function textOf({ house }: Pick<Character, "house">, key: string): string {
  return typeof house[key] === "string" ? house[key] : "";
}
