import { z } from "zod";
import { isJsonObject } from "../../src/data/json";

/** The name of the innermost named thing on a path, which is easier to find in a file than an index. */
function nameAt(value: unknown, [key, ...rest]: PropertyKey[]): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const inner = key === undefined ? undefined : nameAt(Reflect.get(value, key), rest);
  if (inner || !isJsonObject(value)) return inner;
  return [value.name, value.actor, value._id].filter((label) => typeof label === "string").find(Boolean);
}

/** Parses a value, or throws with a line for each mistake. `basePath` is where the value is in its file. */
export function validate<Output>(schema: z.ZodType<Output>, value: unknown, basePath: PropertyKey[] = []): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const lines = result.error.issues.map(({ path, message }) => {
    const name = nameAt(value, path);
    const subject = name ? `"${name}"` : "the entry";
    const place = z.core.toDotPath([...basePath, ...path]);
    return place ? `${subject} at ${place}: ${message}` : `${subject}: ${message}`;
  });
  throw new Error(lines.join("\n  "));
}
