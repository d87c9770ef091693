// Makes data fit its schema. Foundry hides a whole document for one value that does not.
import { isJsonObject, type JsonObject } from "./json";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

/** What is read here of Foundry's fields. Each class has only some of these. */
interface Field {
  nullable?: boolean;
  initial?: unknown;
  min?: number;
  max?: number;
  choices?: string[];
  fields?: Record<string, Field>;
  element?: Field;
}

/**
 * Called for each value that is changed. `now` is undefined if it is dropped, as it is when it is not in the schema.
 */
export type OnRepair = (path: string, was: unknown, now: unknown, inSchema: boolean) => void;

/** Unlike `instanceof`, this does not narrow the field to Foundry's own type of it. */
function isA(field: unknown, type: abstract new (...args: never[]) => unknown): boolean {
  return field instanceof type;
}

function numberIn(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value.replace(/[−–]/, "-")) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

function booleanIn(word: string): boolean | undefined {
  if (["true", "yes", "1"].includes(word)) return true;
  return ["false", "no", "0"].includes(word) ? false : undefined;
}

/** Converts a value to the field's type. Undefined if it has no obvious meaning. */
function coerce(field: Field, value: unknown): unknown {
  if (typeof value === "object") return isA(field, ObjectField) && isJsonObject(value) ? value : undefined;
  const word = String(value).trim().toLowerCase();
  if (isA(field, BooleanField)) return booleanIn(word);
  if (isA(field, StringField))
    return field.choices ? field.choices.find((choice) => choice.toLowerCase() === word) : String(value);
  const number = isA(field, NumberField) ? numberIn(value) : undefined;
  return number === undefined
    ? undefined
    : Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, Math.round(number)));
}

function repair(
  field: Field | undefined,
  value: unknown,
  path: string,
  onRepair: OnRepair,
  fallback = field?.initial,
): unknown {
  if (value === undefined || (value === null && field?.nullable)) return value;
  const { fields, element } = field ?? {};
  if (isA(field, ArrayField) && Array.isArray(value)) {
    return value
      .map((each, index) => repair(element, each, `${path}.${index}`, onRepair))
      .filter((each) => each !== undefined);
  }
  if ((isA(field, SchemaField) || isA(field, TypedObjectField)) && isJsonObject(value)) {
    // A pool whose value cannot be read is full, not empty.
    const full = fields?.max && coerce(fields.max, value.max);
    const entries = Object.entries(value).map(([key, each]) => {
      const inner = element ?? (fields && Object.hasOwn(fields, key) ? fields[key] : undefined);
      return [key, repair(inner, each, `${path}.${key}`, onRepair, key === "value" ? full : undefined)];
    });
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  }
  const now = field && (coerce(field, value) ?? (typeof fallback === "function" ? undefined : fallback));
  if (now !== value) onRepair(path, value, now, field !== undefined);
  return now;
}

/** A copy of an actor's or item's data in which `system`, and that of each item, fits. Unknown types are left alone. */
export function repaired(
  documentName: "Actor" | "Item",
  source: JsonObject,
  onRepair: OnRepair,
  path = "",
): JsonObject {
  // Foundry's types know neither this system's models nor the members of their fields.
  const models = CONFIG[documentName].dataModels as unknown as Record<string, { schema: Field } | undefined>;
  const schema = models[String(source.type)]?.schema;
  const result = { ...source };
  if (schema && "system" in source) result.system = repair(schema, source.system, `${path}system`, onRepair) ?? {};
  if (Array.isArray(source.items)) {
    result.items = source.items.map((item, index) =>
      isJsonObject(item) ? repaired("Item", item, onRepair, `items.${index}.`) : item,
    );
  }
  return result;
}
