// What an add-on game's data models are built from.
import { AddOnActorData } from "../data/actors/add-on";
import { boolean, choice, group, integer, json, list, map, richText, text } from "../data/fields";
import type { JsonObject } from "../data/json";
import { type Model, SystemModel } from "../data/model";
import type { GameState } from "../rules/model/add-on";

/** One of Foundry's data fields. The published types do not depend on Foundry's. */
export type Field = unknown;

/** Each is required and not null. */
export interface FieldMakers {
  integer(initial: number, bounds?: { min?: number; max?: number }): Field;
  text(): Field;
  richText(): Field;
  boolean(initial?: boolean): Field;
  /** The first is the default. */
  choice(choices: readonly [string, ...string[]]): Field;
  list(element: Field): Field;
  map(element: Field): Field;
  json(): Field;
  group<Shape>(fields: Record<keyof Shape, Field>): Field;
}

const fields: FieldMakers = { integer, text, richText, boolean, choice, list, map, json, group };

/** As much of the base class as a game may rely on. */
export declare abstract class GameActorModel extends Model<Actor> {
  /** The fields that the system needs. Add your own to them. */
  static defineSchema(): Record<string, Field>;
  /** A hero is one of the party. Anyone else is an enemy. */
  abstract get isHero(): boolean;
  /** What the game's rules find in `character.addOn.sheet`. */
  abstract readSheet(): unknown;
  /** What they find in `character.addOn.state`. */
  abstract readState(): GameState;
  /** The update to `system` after which `readState` gives this state. */
  abstract changesToStore(state: GameState): JsonObject;
  /** The update to `system` for a copy of an actor or a token. Add to it whatever should be left behind. */
  changesForCopy(): JsonObject;
  /** The prototype token of a new actor. */
  protected tokenDefaults(): JsonObject;
}

export const modelToolkit = {
  // The cast hides the members that only the system uses.
  ActorModel: AddOnActorData as unknown as typeof GameActorModel,
  Model: SystemModel,
  fields,
};
