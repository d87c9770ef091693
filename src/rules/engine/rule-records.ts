// What house rules record in play, on a character or for the whole table. Undoing a card takes its notes away.
import { dequal } from "dequal";
import type { TableRecordEffect } from "../model/effect";
import type { RuleRecord } from "../model/rule-state";
import { oldestWorthKeeping } from "../scenes/scene-count";

/** Of the lasting notes with one key. The latest counts, and the others are there for an undo. */
const RECORDS_KEPT = 12;

/** A note that is written again keeps its place. Gives back the very same list if nothing changes. */
export function applyToRecords(notes: RuleRecord[], { note, held }: TableRecordEffect): RuleRecord[] {
  const known = notes.find(({ id }) => id === note.id);
  if (!held) return known ? notes.filter((other) => other !== known) : notes;
  if (known) return dequal(known.value, note.value) ? notes : notes.map((other) => (other === known ? note : other));
  const oldest = notes.filter(({ key, scene }) => key === note.key && scene === null).at(-RECORDS_KEPT);
  const since = oldestWorthKeeping(
    notes.map(({ scene }) => scene),
    note.scene ?? 0,
  );
  return [...notes.filter((other) => other !== oldest && (other.scene ?? since) >= since), note];
}
