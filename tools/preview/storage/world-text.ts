// A world as JSON, in the form of the saved worlds in tests/worlds/.
import { isUtf8 } from "node:buffer";
import { DOCUMENT_TYPES, documentType } from "../shared/document-types";
import { asDataArray, type Data, isPlainObject, messageOf } from "../shared/objects";
import type { World } from "../shared/protocol";
import { FIRST_PLAYER, GAMEMASTER } from "../shared/users";

/** One document to a line, so that two saves can be compared. */
export function formatWorld(world: World): string {
  const collections = Object.entries(world).map(
    ([name, list]) => `${JSON.stringify(name)}: [\n${list.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
  );
  return `{\n${collections.join(",\n")}\n}\n`;
}

function decode(bytes: Uint8Array): string {
  // UTF-16 with no byte order mark passes for UTF-8, but has zero bytes, which JSON never does.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  throw new Error("It is not UTF-8 text. If an editor saved it as UTF-16 or ANSI, save it again as UTF-8.");
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${what} is not JSON, or is cut short: ${messageOf(error)}`, { cause: error });
  }
}

function checkDocuments(documentName: string, list: unknown, where: string): void {
  if (!Array.isArray(list)) throw new Error(`${where} is not a list.`);
  const ids = new Set<string>();
  for (const [index, source] of list.entries()) {
    const at = `${where}[${index}]`;
    if (!isPlainObject(source) || typeof source._id !== "string") throw new Error(`${at} has no "_id".`);
    if (ids.has(source._id)) throw new Error(`${at} repeats the id ${source._id}.`);
    ids.add(source._id);
    if (documentName === "User" && !source.name) throw new Error(`${at} has no "name".`);
    if (documentName === "Setting") parseJson(String(source.value), `${at}.value`);
    for (const name of documentType(documentName).embeds) {
      const { collection } = documentType(name);
      checkDocuments(name, source[collection] ?? [], `${at}.${collection}`);
    }
  }
}

function checkWorld(world: Data): asserts world is World {
  if (!("User" in world)) throw new Error('It is not a saved world: it has no "User" list.');
  for (const [name, list] of Object.entries(world)) {
    if (!Object.hasOwn(DOCUMENT_TYPES, name)) throw new Error(`"${name}" is not a kind of document.`);
    checkDocuments(name, list, name);
  }
  for (const { id, name } of [GAMEMASTER, FIRST_PLAYER]) {
    if (!asDataArray(world.User).some(({ _id }) => _id === id)) throw new Error(`It lacks the user ${name} (${id}).`);
  }
}

/** Throws a sentence that says what is wrong. */
export function parseWorld(bytes: Uint8Array): World {
  const text = decode(bytes);
  if (!text.trim()) throw new Error("It is empty.");
  const world = parseJson(text, "It");
  if (!isPlainObject(world)) throw new Error("It is not a saved world: it is not a JSON object.");
  checkWorld(world);
  return world;
}
