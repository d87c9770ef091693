// Typed access to what a house rule has stored. Never key a value by UUID: Foundry splits keys at their dots.
import type { ActorRecordEffect, TableRecordEffect } from "../model/effect";
import type { RuleRecord, RuleState } from "../model/rule-state";

/** A card, a roll, or a target's response. */
interface HasRuleState {
  house?: RuleState;
}

/** One rule's key in a `RuleState` or among records. The casts hold because only that rule writes under its key. */
export class RuleStateKey<Value> {
  constructor(readonly key: string) {}

  get(holder: HasRuleState | null | undefined): Value | undefined {
    return holder?.house?.find(({ key }) => key === this.key)?.value as Value | undefined;
  }

  /** A copy of the holder, with the value stored. */
  with<Holder extends HasRuleState>(holder: Holder, value: Value): Holder {
    const others = (holder.house ?? []).filter(({ key }) => key !== this.key);
    return { ...holder, house: [...others, { key: this.key, value }] };
  }

  /** The records with this key that have not expired by this scene, oldest first. */
  records(records: readonly RuleRecord[], scene = 0): (RuleRecord & { value: Value })[] {
    const current = records.filter((record) => record.key === this.key && (record.scene ?? scene) >= scene);
    return current as (RuleRecord & { value: Value })[];
  }

  latest(records: readonly RuleRecord[], scene = 0): Value | undefined {
    return this.records(records, scene).at(-1)?.value;
  }

  /** The effect that stores a record for the whole table. It expires when `scene` ends, or never without one. */
  recordForTable(id: string, value: Value, scene: number | null = null): TableRecordEffect {
    return { kind: "note", id, note: { id, key: this.key, value, scene }, held: true };
  }

  /** The same, for a record on one character. */
  recordOn(actor: string, id: string, value: Value, scene: number | null = null): ActorRecordEffect {
    return { ...this.recordForTable(id, value, scene), actor };
  }
}
