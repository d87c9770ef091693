const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export type AnyField = foundry.data.fields.DataField.Any;
type Schema = foundry.data.fields.DataSchema;

const NOT_NULL = { required: true, nullable: false } as const;
const NULLABLE = { required: true, nullable: true, initial: null } as const;

export function integer(initial: number, bounds: { min?: number; max?: number } = {}): AnyField {
  return new NumberField({ ...NOT_NULL, integer: true, initial, ...bounds });
}

export function integerOrNull(): AnyField {
  return new NumberField({ ...NULLABLE, integer: true });
}

export function text(): AnyField {
  return new StringField({ ...NOT_NULL, blank: true, initial: "" });
}

export function richText(): AnyField {
  return new HTMLField({ ...NOT_NULL, blank: true, initial: "" });
}

export function boolean(initial = false): AnyField {
  return new BooleanField({ ...NOT_NULL, initial });
}

/** The first choice is the default. */
export function choice(choices: readonly [string, ...string[]]): AnyField {
  return new StringField({ ...NOT_NULL, initial: choices[0], choices: [...choices] });
}

export function list(element: AnyField): AnyField {
  return new ArrayField(element);
}

export function map(element: AnyField): AnyField {
  return new TypedObjectField(element);
}

/** Plain JSON whose shape varies. */
export function json(): AnyField {
  return new ObjectField();
}

export function jsonOrNull(): AnyField {
  return new ObjectField(NULLABLE);
}

export function group<Shape>(fields: Record<keyof Shape, AnyField>): AnyField {
  return new SchemaField<Schema>(fields);
}

export function groupOrNull<Shape>(fields: Record<keyof Shape, AnyField>): AnyField {
  return new SchemaField<Schema, typeof NULLABLE>(fields, NULLABLE);
}
