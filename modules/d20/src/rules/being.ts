// A being is a character or a creature.
import type { Character, CharacterRef, CommandContext, Effect, Table } from "field-manual-1931";
import { engine, refuse } from "./engine";
import type { Sheet } from "./sheet";
import type { State, Step } from "./state";

export interface Being extends CharacterRef {
  sheet: Sheet;
  state: State;
}

/** Undefined for one of the system's own characters. */
export function beingOf(character: Character | undefined): Being | undefined {
  if (!character?.addOn) return undefined;
  const { sheet, state } = character.addOn;
  // The casts hold because this module's actor model supplies both.
  return { ...refTo(character), sheet: sheet as Sheet, state: state as State };
}

export function refTo({ uuid, name, img, kind }: CharacterRef): CharacterRef {
  return { uuid, name, img, kind };
}

export function isCharacter({ kind }: CharacterRef): boolean {
  return kind === "hero";
}

export function findBeing(table: Table, uuid: string): Being | undefined {
  return beingOf(table.character(uuid));
}

export function requireBeing(table: Table, uuid: string): Being {
  const character = engine.requireCharacter(table, String(uuid));
  return beingOf(character) ?? refuse("otherGame", { name: character.name });
}

export function requireOwn(context: CommandContext, uuid: string): Being {
  engine.requireOwned(context, String(uuid));
  return requireBeing(context.table, uuid);
}

const MOST_AT_ONCE = 50;

/** Each once. */
export function requireBeings(table: Table, uuids: unknown): Being[] {
  const distinct = [...new Set(Array.isArray(uuids) ? uuids : [])];
  if (distinct.length === 0) refuse("nobodyChosen");
  if (distinct.length > MOST_AT_ONCE) refuse("tooMany", { most: MOST_AT_ONCE });
  return distinct.map((uuid) => requireBeing(table, uuid));
}

/** One effect for all the steps, or none if there are none. */
export function changes({ uuid }: CharacterRef, id: string, steps: readonly Step[]): Effect[] {
  return steps.length > 0 ? [engine.changeState(uuid, steps, id)] : [];
}
