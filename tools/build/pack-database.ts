import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError } from "./command";
import type { Draft } from "./pack-documents";
import type { Source } from "./pack-sources";
import type { JsonObject } from "../../src/data/json";
import { inScratchFolder } from "./scratch-folder";

interface Storage {
  collection: string;
  /** The embedded documents that get keys of their own. An Adventure stores all of its contents inline. */
  embedded?: "items" | "pages" | "results";
}

const STORAGE_BY_TYPE: Record<string, Storage> = {
  Actor: { collection: "actors", embedded: "items" },
  Item: { collection: "items" },
  JournalEntry: { collection: "journal", embedded: "pages" },
  RollTable: { collection: "tables", embedded: "results" },
  Adventure: { collection: "adventures" },
};

/** LevelDB recreates these when it opens a pack. They are removed so that the same sources give the same bytes. */
const TEMPORARY_FILES = ["LOCK", "LOG", "LOG.old"];

/** Adds the `_key` under which Foundry's CLI stores the document, and each of its embedded documents. */
export function withDatabaseKeys({ type, document }: Draft): JsonObject {
  const storage = STORAGE_BY_TYPE[type];
  if (!storage) throw new Error(`The build does not know where a ${type} is stored.`);
  const { collection, embedded } = storage;
  const keyed: JsonObject = { ...document, _key: `!${collection}!${document._id}` };
  if (embedded) {
    keyed[embedded] = document[embedded]?.map((child) => ({
      ...child,
      _key: `!${collection}.${embedded}!${document._id}.${child._id}`,
    }));
  }
  return keyed;
}

/** Reads a compiled pack's documents with Foundry's CLI. */
export async function readPack(database: string): Promise<JsonObject[]> {
  const documents: JsonObject[] = [];
  const transformEntry = (entry: JsonObject): false => {
    documents.push(entry);
    // Stops the CLI from also writing the document to a file.
    return false;
  };
  await inScratchFolder((folder) => extractPack(database, folder, { transformEntry }));
  return documents;
}

/** The CLI silently skips some invalid entries, so what it wrote is read back and compared. */
export async function writePack(sources: Source<JsonObject>[], database: string): Promise<void> {
  await inScratchFolder(async (folder) => {
    sources.forEach(({ entry }, index) => {
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(entry));
    });
    await compilePack(folder, database);
  });
  const stored = await readPack(database);
  for (const { file, entry } of sources) {
    if (!stored.some((found) => isDeepStrictEqual(found, entry))) {
      throw new UserError(`${file}: the entry was dropped or changed when the pack was compiled.`);
    }
  }
  for (const file of TEMPORARY_FILES) rmSync(join(database, file), { force: true });
}
