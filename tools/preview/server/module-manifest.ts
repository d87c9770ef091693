import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Data, getProperty, isPlainObject, messageOf } from "../shared/objects";
import type { ModuleManifest } from "../shared/protocol";
import { missingFiles } from "./package-files";

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string" && value.trim() !== "";
const isId: Check = (value) => typeof value === "string" && /^[\w-]+$/.test(value);
const isVersion: Check = (value) => isText(value) || typeof value === "number";
const isStyle: Check = (value) => isText(value) || isText(getProperty(value, "src"));
const isLanguage: Check = (value) => isPlainObject(value) && isText(value.lang) && isText(value.path);

const isPack: Check = (value) =>
  isPlainObject(value) && [value.name, value.label, value.path, value.type].every(isText);

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function optionalList(check: Check): Check {
  return optional((value) => Array.isArray(value) && value.every(check));
}

const isCompatibility = optional(
  (value) => isPlainObject(value) && [value.minimum, value.maximum].every(optional(isVersion)),
);
const isRelatedPackage: Check = (value) =>
  isPlainObject(value) && isId(value.id) && isCompatibility(value.compatibility);

/** Every field that the preview reads. */
const FIELDS: [field: string, check: Check, expected: string][] = [
  ["id", isId, "letters, digits, hyphens and underscores"],
  ["title", isText, "text"],
  ["version", isVersion, 'a version such as "1.0.0"'],
  ["library", optional((value) => typeof value === "boolean"), "true or false"],
  ["esmodules", optionalList(isText), "a list of paths"],
  ["styles", optionalList(isStyle), "a list of paths or of { src, layer }"],
  ["languages", optionalList(isLanguage), "a list of { lang, path }"],
  ["packs", optionalList(isPack), "a list of { name, label, path, type }"],
  ["documentTypes", optional(isPlainObject), "an object"],
  ["compatibility", isCompatibility, "{ minimum, verified, maximum }, each a version"],
  ["relationships", optional(isPlainObject), "an object"],
  ["relationships.systems", optionalList(isRelatedPackage), "a list of { id, compatibility }"],
  ["relationships.requires", optionalList(isRelatedPackage), "a list of { id, compatibility }"],
];

async function readJSONObject(file: string): Promise<Data> {
  const text = await readFile(file, "utf8");
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${messageOf(error)}`, { cause: error });
  }
  if (!isPlainObject(parsed)) throw new Error(`${file} must hold a JSON object.`);
  return parsed;
}

function checkFields(file: string, data: Data): asserts data is Data & ModuleManifest {
  for (const [field, check, expected] of FIELDS) {
    if (!check(getProperty(data, field))) throw new Error(`In ${file}, "${field}" must be ${expected}.`);
  }
  // Foundry loads these, and ignoring them would run half of a module.
  if (Object.keys(data.scripts ?? {}).length > 0)
    throw new Error(`${file} has "scripts", which the preview cannot load for a module.`);
}

/** Reads a folder's module.json, and throws with the cause if the module is broken. */
export async function readModuleManifest(folder: string): Promise<ModuleManifest> {
  const file = path.join(folder, "module.json");
  if (!existsSync(file)) throw new Error(`There is no module.json in ${folder}.`);
  const manifest = await readJSONObject(file);
  checkFields(file, manifest);
  if (path.basename(folder) !== manifest.id) {
    throw new Error(`Foundry needs a module's folder to be named after its id. Rename ${folder} to "${manifest.id}".`);
  }
  const missing = missingFiles(folder, manifest);
  if (missing.length > 0) throw new Error(`module.json lists files that are not in ${folder}: ${missing.join(", ")}.`);
  for (const language of manifest.languages ?? []) await readJSONObject(path.join(folder, language.path));
  return { ...manifest, version: String(manifest.version) };
}
