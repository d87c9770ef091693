// What house rules record in play, on a character or for the whole table. Undoing a card removes its records.
import { dequal } from "dequal";
import type { TableRecordEffect } from "../model/effect";
import type { RuleRecord } from "../model/rule-state";
import { oldestWorthKeeping } from "../scenes/scene-count";

/** How many permanent records are kept for one key. The latest is the current value, and the rest allow an undo. */
const RECORDS_KEPT = 12;

/** Appends the record, and drops those that are too old for an undo to need. */
function withNewRecord(records: RuleRecord[], added: RuleRecord): RuleRecord[] {
  const permanent = records.filter(({ key, scene }) => key === added.key && scene === null);
  const surplus = permanent.at(-RECORDS_KEPT);
  const scenes = records.map(({ scene }) => scene);
  const oldestScene = oldestWorthKeeping(scenes, added.scene ?? 0);
  const kept = records.filter((record) => record !== surplus && (record.scene ?? oldestScene) >= oldestScene);
  return [...kept, added];
}

/** A record that is written again keeps its position. Returns the same array if nothing changes. */
export function applyToRecords(records: RuleRecord[], { note: record, held }: TableRecordEffect): RuleRecord[] {
  const existing = records.find(({ id }) => id === record.id);
  if (!existing) return held ? withNewRecord(records, record) : records;
  if (!held) return records.filter((other) => other !== existing);
  if (dequal(existing.value, record.value)) return records;
  return records.map((other) => (other === existing ? record : other));
}
