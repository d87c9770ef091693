import type { Data } from "../../shared/objects";
import { generation } from "../core/session";
import {
  ArrayField,
  BooleanField,
  type DataField,
  DocumentIdField,
  DocumentUUIDField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields";

export type Schema = Record<string, DataField>;

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const requiredText = (): DataField => new StringField({ required: true, blank: false });
export const optionalText = (initial: unknown = null): DataField => new StringField({ nullable: true, initial });
export const boolean = (initial = false): DataField => new BooleanField({ initial });
export const objectArray = (): DataField => new ArrayField(new ObjectField());

export function number(initial: unknown, options: Data = {}): DataField {
  return new NumberField({ required: true, nullable: initial === null, initial, ...options });
}

/** Stored as `#rrggbb`, but exposed as an object, so that code which treats it as a string fails as in Foundry. */
export class ColorField extends StringField {
  static override defaults = { required: true, initial: "#ffffff" };

  constructor(options: Data = {}) {
    super({ ...options, validate: (css: string) => /^#[\da-f]{6}$/i.test(css) });
  }

  override initialize(css: unknown): unknown {
    return { css, toString: () => css };
  }
}

/** What regions and drawings share. */
export function placeableFields(): Schema {
  const levels = generation >= 14 && { levels: new SetField(new DocumentIdField()) };
  return { _id: new DocumentIdField(), flags: new ObjectField(), locked: boolean(), ...levels };
}

/** Core fields that the preview stores without reading. */
export function unreadFields(...names: string[]): Schema {
  return Object.fromEntries(names.map((name) => [name, new ObjectField({ required: false, nullable: true })]));
}

export function baseFields(): Schema {
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: stats() };
}

export function subTypeFields(initial?: string): Schema {
  return { type: new StringField({ required: true, blank: false, initial }), system: new ObjectField() };
}

/** What every document listed in a sidebar directory has. */
export function directoryFields(): Schema {
  return {
    ...baseFields(),
    name: requiredText(),
    folder: new DocumentIdField(),
    sort: number(0),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

function stats(): DataField {
  return new SchemaField({
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: optionalText(),
    ...unreadFields("exportSource"),
  });
}
