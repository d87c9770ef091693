// Exactly-once changes to the state of an add-on game's characters. It is to them what the ledger is to pools.
import { dequal } from "dequal";
import type { GameState, LoggedChange } from "../model/add-on";
import type { Character } from "../model/character";
import type { StateEffect } from "../model/effect";
import { LEDGER_LENGTH } from "./ledger";
import { addOnRule } from "./registry";

/** The effect that has the game's `applyChange` change this character's state. */
export function changeState(actor: string, change: unknown, id: string): StateEffect {
  return { kind: "state", id, actor, change, held: true };
}

function afterEntry(state: GameState, entry: LoggedChange): GameState {
  // The casts hold because the same game made the state and the change.
  if ("change" in entry) return addOnRule()?.applyChange?.(state as never, entry.change as never) ?? state;
  const edited = entry.edits.map(({ key, was, now }) => {
    const current = state[key];
    const isNumber = typeof current === "number" && typeof was === "number" && typeof now === "number";
    return [key, isNumber ? current + now - was : now];
  });
  return { ...state, ...Object.fromEntries(edited) };
}

function replay(start: GameState, entries: readonly LoggedChange[]): GameState {
  return entries.reduce(afterEntry, start);
}

/** An edit by hand leaves no entry. One is added here, so that a replay keeps it. */
function withEdits(start: GameState, entries: LoggedChange[], state: GameState): LoggedChange[] {
  const logged = replay(start, entries);
  const edits = Object.entries(state)
    .filter(([key, now]) => !dequal(logged[key], now))
    .map(([key, now]) => ({ key, was: logged[key] ?? null, now }));
  return edits.length > 0 ? [...entries, { id: "", edits }] : entries;
}

export function isLogged({ addOn }: Character, id: string): boolean {
  return addOn?.log.entries.some((entry) => entry.id === id) ?? false;
}

/** Whatever came after a change that is replaced or taken back is played again, as if it had never been made. */
export function applyStateEffect(character: Character, { id, change, held }: StateEffect): Character {
  const { addOn } = character;
  const known = addOn?.log.entries.find((entry) => entry.id === id);
  const wanted = held ? { id, change } : undefined;
  if (!addOn || dequal(known, wanted)) return character;

  const first = addOn.log.start ?? addOn.state;
  const earlier = withEdits(first, addOn.log.entries, addOn.state);
  const all = known
    ? earlier.flatMap((entry) => (entry === known ? (wanted ?? []) : entry))
    : [...earlier, { id, change }];
  const start = replay(first, all.slice(0, -LEDGER_LENGTH));
  const entries = all.slice(-LEDGER_LENGTH);
  return { ...character, addOn: { ...addOn, state: replay(start, entries), log: { start, entries } } };
}
