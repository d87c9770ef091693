export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

export function asDataArray(value: unknown): Data[] {
  return Array.isArray(value) ? value : [];
}

/** Copies arrays and plain objects. Class instances are shared, as they are in Foundry. */
export function deepClone<T>(value: T): T {
  // Both casts hold because the copy has the shape of the original.
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return;
  if (rest.length === 0) {
    Reflect.set(object, key, value);
    return;
  }
  const present: unknown = Reflect.get(object, key);
  const inner = typeof present === "object" && present !== null ? present : {};
  Reflect.set(object, key, inner);
  setProperty(inner, rest.join("."), value);
}

/** Turns dotted keys into nested objects at every depth. A UUID used as a key is split too. */
export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

/** Merges in place. Arrays are replaced whole, `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isPlainObject(value) ? applyChanges(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
