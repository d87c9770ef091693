import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { ZodType } from "zod";
import { messageOf, UserError } from "./command";
import { toHTML } from "./markdown";
import { type ActorOrItem, actorOrItemSchema, shortKnackSchema, type ShortKnackSource } from "./pack-schemas";
import { assetUrl } from "./project";
import { isJsonObject } from "../../src/data/json";
import { stableId } from "./stable-id";
import { validate } from "./validate";

export type { ActorOrItem };

export interface Source<Content = ActorOrItem> {
  /** The path to show in a message. */
  file: string;
  /** One entry of a pack, or the part of a file that will become one. */
  entry: Content;
}

/** Runs a step, and puts the file's name in front of any error's message. */
export function inFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}`);
  }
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

/** Reads a pack's files, each of which must match the schema. */
export function readValidated<Content>(root: string, pack: string, schema: ZodType<Content>): Source<Content>[] {
  return readYaml(root, pack).map(({ file, entry }) => ({ file, entry: inFile(file, () => validate(schema, entry)) }));
}

function knackIcon({ question, casting }: ShortKnackSource): string {
  if (question) return "icons/question.svg";
  return casting ? "icons/casting.svg" : "icons/knack.svg";
}

function expandKnack(knack: ShortKnackSource): ActorOrItem {
  const { _id, name, description, ...system } = knack;
  return {
    _id: _id ?? stableId("knack", name),
    name,
    type: "knack",
    img: assetUrl(knackIcon(knack)),
    system: { ...system, description: toHTML(description) },
    items: [],
  };
}

function parseActorOrItem(pack: string, value: unknown, path: number[]): ActorOrItem {
  const isShortKnack = pack === "knacks" && isJsonObject(value) && !value.system;
  return isShortKnack ? expandKnack(validate(shortKnackSchema, value, path)) : validate(actorOrItemSchema, value, path);
}

/** The actors or items of a pack. A file holds one, or a list of them. */
export function readSources(root: string, pack: string): Source[] {
  return readYaml(root, pack).flatMap(({ file, entry: content }) =>
    inFile(file, () => {
      if (!Array.isArray(content)) return [{ file, entry: parseActorOrItem(pack, content, []) }];
      return content.map((value, index) => ({ file, entry: parseActorOrItem(pack, value, [index]) }));
    }),
  );
}
