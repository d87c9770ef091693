import Handlebars from "handlebars";
import {
  asData,
  type Data,
  deepClone,
  expandObject,
  getProperty,
  isPlainObject,
  setProperty,
} from "../../shared/objects";
import { cleanHTML } from "./dom";
import { generation } from "./session";
import { refuse } from "./guards";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const {
    inplace = true,
    overwrite = true,
    insertKeys = true,
    insertValues = true,
    recursive = true,
    ...rest
  } = options;
  for (const name of Object.keys(rest)) refuse(`mergeObject's ${name} option is not in the preview of V${generation}.`);
  const merge = (target: Data, source: Data, insert: unknown): Data => {
    for (const [key, value] of Object.entries(source)) {
      const present = target[key];
      if (recursive && isPlainObject(present) && isPlainObject(value)) merge(present, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

function debounce(callback: (...values: unknown[]) => void, delay: number): (...values: unknown[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...values) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, values), delay);
  };
}

/** V14's `_del` and `_replace` values, which stand for V13's `-=` and `==` key prefixes. */
export class Operator {
  constructor(
    readonly prefix: "-=" | "==",
    readonly value: unknown = null,
  ) {}
}

/** Expands an update, and rewrites this generation's deletions and replacements as prefixed keys. */
export function normalizeChanges(changes: Data): Data {
  const rewrite = (data: Data): Data => {
    const rewritten: Data = {};
    for (const [key, value] of Object.entries(data)) {
      if (generation >= 14 && /^(-=|==)/.test(key))
        refuse(`The key "${key}" is deprecated on V14; use _del or _replace.`);
      if (key.startsWith("-=") && value !== null) refuse(`The value of "${key}" must be null.`);
      if (value instanceof Operator) rewritten[value.prefix + key] = value.value;
      else rewritten[key] = isPlainObject(value) ? rewrite(value) : value;
    }
    return rewritten;
  };
  return rewrite(expandObject(asData(changes)));
}

export const utils = {
  cleanHTML,
  debounce,
  deepClone,
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  escapeHTML: (text: unknown): string => Handlebars.escapeExpression(String(text)),
  expandObject,
  flattenObject,
  getProperty,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
};
