import english from "../../lang/en.json" with { type: "json" };
import { isJsonObject } from "../../src/data/json";

function lookUp(key: string): unknown {
  let value: unknown = english.FM;
  for (const name of key.split(".")) value = isJsonObject(value) ? value[name] : undefined;
  return value;
}

/** The English text of a key under FM. */
export function localize(key: string): string {
  const text = lookUp(key);
  if (typeof text !== "string") throw new Error(`lang/en.json has no FM.${key}.`);
  return text;
}

/** The English texts of a numbered list under FM. */
export function localizeList(key: string): string[] {
  const list = lookUp(key);
  if (!isJsonObject(list)) throw new Error(`lang/en.json has no list FM.${key}.`);
  return Object.values(list).map(String);
}
