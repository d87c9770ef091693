// What house rules record in play, on a character or for the whole table. Undoing a card takes its notes away.
import { oldestWorthKeeping } from "../scenes";

export interface HouseNote {
  id: string;
  key: string;
  value: unknown;
  /** The scene that it lapses with; null if it lasts. */
  scene: number | null;
}

export interface TableNoteEffect {
  kind: "note";
  id: string;
  note: HouseNote;
  held: boolean;
}

export interface NoteEffect extends TableNoteEffect {
  actor: string;
}

/** Of the lasting notes with one key. The latest counts, and the others are there for an undo. */
const NOTES_KEPT = 12;

/** A note that is written again keeps its place. Gives back the very same list if nothing changes. */
export function applyToNotes(notes: HouseNote[], { note, held }: TableNoteEffect): HouseNote[] {
  const known = notes.find(({ id }) => id === note.id);
  if (!held) return known ? notes.filter((other) => other !== known) : notes;
  if (known)
    return JSON.stringify(known.value) === JSON.stringify(note.value)
      ? notes
      : notes.map((other) => (other === known ? note : other));
  const oldest = notes.filter(({ key, scene }) => key === note.key && scene === null).at(-NOTES_KEPT);
  const since = oldestWorthKeeping(
    notes.map(({ scene }) => scene),
    note.scene ?? 0,
  );
  return [...notes.filter((other) => other !== oldest && (other.scene ?? since) >= since), note];
}
