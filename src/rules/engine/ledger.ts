import { afterSceneRest, resized } from "../characters/pools";
import type { Character } from "../model/character";
import type { Change, LedgerEntry, Track } from "../model/pool";
import { clamp } from "./numbers";

/** Several fights' worth for one character, and still a small write. */
export const LEDGER_LENGTH = 60;

function valueOn(character: Character, track: Track): number {
  return track === "chips" ? character.chips : character[track].value;
}

function withValue(character: Character, track: Track, value: number): Character {
  if (track === "chips") return { ...character, chips: value };
  const pool = { value, max: character[track].max };
  return character.kind === "mook" ? { ...character, grit: pool, resolve: pool } : { ...character, [track]: pool };
}

function maxOf(character: Character, track: Track): number {
  return track === "chips" ? 0 : character[track].max;
}

/** If the pool's maximum has changed, shifts its entries to match, so that they still record the same damage. */
function withMaxMoved(character: Character, track: Track): Character {
  const max = maxOf(character, track);
  const ledger = character.ledger.map((entry) => {
    const moved = (value: number): number => resized({ value, max: entry.max }, max).value;
    return entry.track !== track || entry.max === max
      ? entry
      : { ...entry, before: moved(entry.before), after: moved(entry.after), max };
  });
  return { ...character, ledger };
}

function entryFor(character: Character, { id, track, operation, amount }: Change, before: number): LedgerEntry {
  const max = maxOf(character, track);
  const results = { add: before + amount, set: amount, rest: afterSceneRest({ value: before, max }), refill: max };
  return {
    id,
    track,
    operation,
    amount,
    before,
    after: clamp(results[operation], 0, track === "chips" ? Infinity : max),
    max,
  };
}

/** A value changed on a sheet or a token bar leaves no entry. One is added here, so that a replay keeps it. */
function withOutsideChange(character: Character, track: Track): LedgerEntry[] {
  const now = valueOn(character, track);
  const before = character.ledger.findLast((entry) => entry.track === track)?.after ?? now;
  if (before === now) return [...character.ledger];
  return [...character.ledger, entryFor(character, { id: "", track, operation: "add", amount: now - before }, before)];
}

export function entryOf(character: Character, id: string): LedgerEntry | undefined {
  return character.ledger.find((entry) => entry.id === id);
}

/**
 * Applies a change once, however often it is asked for. A replaced change takes the old one's place in
 * history and everything after it is played again, so the result is as if the old one had never happened.
 */
export function applyChange(character: Character, change: Change): Character {
  const known = entryOf(character, change.id);
  if (known?.operation === change.operation && known.amount === change.amount) return character;

  const ledger = withOutsideChange(withMaxMoved(character, change.track), change.track);
  const start = known ? character.ledger.indexOf(known) : ledger.length;
  let value = ledger[start]?.before ?? valueOn(character, change.track);
  ledger[start] = entryFor(character, change, value);
  for (const [index, entry] of ledger.entries()) {
    if (index < start || entry.track !== change.track) continue;
    const replayed = entryFor(character, entry, value);
    ledger[index] = replayed;
    value = replayed.after;
  }
  return { ...withValue(character, change.track, value), ledger: ledger.slice(-LEDGER_LENGTH) };
}
