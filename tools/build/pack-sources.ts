import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { messageOf, Refusal } from "./command";
import { toHTML } from "./markup";
import { assetUrl } from "./project";
import { type Fields, fieldsOf, givenId, idOf, isRecord, list, text } from "./yaml-fields";

/** An actor or item as its YAML gives it. Fields that the build does not read pass through. */
export interface Entry {
  [field: string]: unknown;
  _id: string;
  name: string;
  type: string;
  img: string;
  system: Fields;
  items: Entry[];
}

export interface Source<Content = Entry> {
  /** The path to show in a message. */
  file: string;
  entry: Content;
}

/** Runs a step, and puts the file's name in front of whatever goes wrong. */
export function inFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new Refusal(`${file}: ${messageOf(error)}`);
  }
}

function toEntry(document: unknown): Entry {
  if (!isRecord(document)) throw new Error("an entry must be a map of fields.");
  const name = text(document, "name");
  const _id = givenId(document);
  const { system } = document;
  if (!isRecord(system)) throw new Error(`"${name}" needs a map in "system".`);
  const type = text(document, "type");
  const img = text(document, "img");
  return { ...document, _id, name, type, img, system, items: list(document, "items").map(toEntry) };
}

function knackInFull(short: unknown): Fields {
  const fields = fieldsOf(short, ["_id", "name", "shape", "skill", "situation", "question", "casting", "description"]);
  const { name, skill = "", situation = "", question = false, casting = false } = fields;
  const system = {
    shape: text(fields, "shape"),
    skill,
    situation,
    question,
    casting,
    description: toHTML(text(fields, "description")),
  };
  const img = assetUrl(`icons/${question ? "question" : casting ? "casting" : "knack"}.svg`);
  return { _id: idOf(fields, "knack"), name, type: "knack", img, system };
}

/** Reads packs/<pack>/*.yml. Any other file is refused, since it would silently be left out. */
export function readYaml(root: string, pack: string): Source<unknown>[] {
  const folder = join(root, "packs", pack);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".")) : [];
  return names.sort().map((name) => {
    const file = `packs/${pack}/${name}`;
    return inFile(file, () => {
      if (!name.endsWith(".yml")) throw new Error("a pack holds only .yml files.");
      return { file, entry: parse(readFileSync(join(folder, name), "utf8")) };
    });
  });
}

/** The actors or items of a pack. A file holds one, or a list of them. */
export function readSources(root: string, pack: string): Source[] {
  const inFull = (entry: unknown): unknown =>
    pack === "knacks" && isRecord(entry) && !entry.system ? knackInFull(entry) : entry;
  return readYaml(root, pack).flatMap(({ file, entry }) =>
    inFile(file, () => [entry].flat().map((each) => ({ file, entry: toEntry(inFull(each)) }))),
  );
}
