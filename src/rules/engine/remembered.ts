import type { Table } from "../model/table";

/** The result of `compute`, worked out once for each change to the table. `name` says what it is of `subject`. */
export function remembered<Value>(
  { cache }: Pick<Table, "cache">,
  subject: unknown,
  name: string,
  compute: () => Value,
): Value {
  if (!cache) return compute();
  const known = cache.get(subject) ?? new Map<string, unknown>();
  cache.set(subject, known);
  if (!known.has(name)) known.set(name, compute());
  // The cast holds because each name is used with one function.
  return known.get(name) as Value;
}
