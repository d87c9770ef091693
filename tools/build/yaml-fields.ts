// Reads the fields of hand-written YAML, and says what is wrong with them.
import { createHash } from "node:crypto";

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function subject(fields: Fields): string {
  return JSON.stringify(fields.name ?? fields.actor ?? fields._id ?? "the entry");
}

/** A misspelt field would otherwise be dropped without a word. */
export function fieldsOf(value: unknown, known: string[]): Fields {
  if (!isRecord(value)) throw new Error(`${JSON.stringify(value)} must be a map of fields.`);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray) throw new Error(`${subject(value)} has the unknown field "${stray}"; the fields are ${known.join(", ")}.`);
  return value;
}

export function text(fields: Fields, field: string, fallback?: string): string {
  const value = fields[field] ?? fallback;
  if (typeof value === "string" && (value.trim() || fallback !== undefined)) return value.trim();
  throw new Error(`${subject(fields)} needs text in "${field}".`);
}

export function whole(fields: Fields, field: string, least = 0, fallback?: number): number {
  const value = fields[field] ?? fallback;
  if (typeof value === "number" && Number.isInteger(value) && value >= least) return value;
  throw new Error(`${subject(fields)} needs a whole number of at least ${least} in "${field}".`);
}

export function list(fields: Fields, field: string): unknown[] {
  const value = fields[field] ?? [];
  if (Array.isArray(value)) return value;
  throw new Error(`${subject(fields)} needs a list in "${field}".`);
}

export function texts(fields: Fields, field: string): string[] {
  return list(fields, field).map((value) => text({ ...fields, [field]: value }, field));
}

/** The same parts always give the same id, so a rebuild does not break a world's links. */
export function stableId(...parts: string[]): string {
  return createHash("sha256")
    .update(JSON.stringify(parts))
    .digest("base64")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 16);
}

export function givenId(fields: Fields): string {
  const { _id } = fields;
  if (typeof _id === "string" && /^[A-Za-z0-9]{16}$/.test(_id)) return _id;
  throw new Error(`${subject(fields)} has the _id ${JSON.stringify(_id)}; it must be text of 16 letters and digits.`);
}

export function idOf(fields: Fields, ...scope: string[]): string {
  return "_id" in fields ? givenId(fields) : stableId(...scope, text(fields, "name"));
}
