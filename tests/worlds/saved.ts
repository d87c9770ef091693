// The saved worlds, and the names by which tests find their way around them.
import { readFileSync } from "node:fs";
import { FORMAT } from "../../src/data/format";
import { documentType } from "../../tools/preview/shared/document-types";
import { findSource } from "../../tools/preview/shared/world";
import { savedWorldFile } from "../../tools/saved-worlds";

export const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
export const FORMAT_KEY = "field-manual-1931.format";
/** The reason on the award that was saved before its chip arrived. */
export const HALF_SETTLED = "Saved halfway";

export function savedWorld(format = FORMAT) {
  return JSON.parse(readFileSync(savedWorldFile(format), "utf8"));
}

export const named = (documents, name) => documents.find((each) => each.name === name);
export const settingIn = (world, key) => world.Setting.find((each) => each.key === key);

/** Each innermost value, by its path. Documents in a list go by their ids. */
export function leavesOf(value, path = "") {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (inner.length === 0) return [[path, value]];
  return inner.flatMap(([key, each]) =>
    leavesOf(each, `${path}${path && "."}${(Array.isArray(value) && each?._id) || key}`),
  );
}

/** The world as a migration reads it. */
export function asRead({ Setting = [], Compendium = [], ...documents }) {
  const prefix = "field-manual-1931.";
  const ours = Setting.filter(({ key }) => key.startsWith(prefix));
  return {
    ...Object.fromEntries(Object.entries(documents).map(([name, list]) => [documentType(name).collection, list])),
    settings: Object.fromEntries(ours.map(({ key, value }) => [key.slice(prefix.length), JSON.parse(value)])),
    packs: Compendium.map((pack) => ({
      id: `world.${pack._id}`,
      documentName: pack.type,
      entries: pack[documentType(pack.type).collection],
    })),
  };
}

/** A copy of the world with a plan's changes made. */
export function afterPlan(world, { documents, settings }) {
  const result = structuredClone(world);
  for (const { address, after } of documents) Object.assign(findSource(result, address), after);
  for (const { address: key, after } of settings) {
    if (!settingIn(result, key)) result.Setting.push({ key });
    settingIn(result, key).value = JSON.stringify(after);
  }
  return result;
}
