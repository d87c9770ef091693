import { dequal } from "dequal";
import { type Data, isPlainObject } from "../../shared/objects";

/** The changes that turn `before` into `after`. */
export function diffObject(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlainObject(old) && isPlainObject(value)) {
      const inner = diffObject(old, value);
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (!dequal(old, value)) changes[key] = value;
  }
  for (const [key, old] of Object.entries(before)) {
    if (old !== undefined && !(key in after)) changes[`-=${key}`] = null;
  }
  return changes;
}
