import type { AnyField } from "./fields";
import type { JsonObject } from "./json";

/** A data model's schema, with one field for each key of `Shape`. */
export type SchemaFor<Shape> = Record<keyof Shape, AnyField>;

/** The part of Foundry's TypeDataModel that this system builds on. */
export declare class Model<Parent> {
  readonly parent: Parent;
  prepareDerivedData(): void;
  toObject(): unknown;
  protected _preCreate(data: JsonObject, options: JsonObject, user: unknown): Promise<false | undefined>;
  protected _preUpdate(changes: JsonObject, options: JsonObject, user: unknown): Promise<false | undefined>;
}

// The stored shapes are the rules' own types, which Foundry's schema inference cannot express. So each model
// declares its fields, and SchemaFor keeps the schema in step with them.
export const SystemModel = foundry.abstract.TypeDataModel as unknown as typeof Model;

/** The document's `system`, if it is of this model. */
export function modelOf<Found>(
  document: { system: unknown } | null | undefined,
  model: abstract new (...args: never[]) => Found,
): Found | undefined {
  return document?.system instanceof model ? document.system : undefined;
}
