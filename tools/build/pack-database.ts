import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "./command";
import type { Draft } from "./pack-documents";
import type { Source } from "./pack-sources";
import { inScratchFolder } from "./scratch-folder";
import type { Fields } from "./yaml-fields";

/** Where each kind is stored, and which of its children are stored apart. An Adventure keeps all of its own inline. */
const STORAGE: Record<string, [string, ("items" | "pages" | "results")?]> = {
  Actor: ["actors", "items"],
  Item: ["items"],
  JournalEntry: ["journal", "pages"],
  RollTable: ["tables", "results"],
  Adventure: ["adventures"],
};

/** LevelDB makes these afresh when it opens a pack. Without them, equal sources give equal bytes. */
const LEFTOVERS = ["LOCK", "LOG", "LOG.old"];

export function keyed({ type, document }: Draft): Fields {
  const [collection, embedded] = STORAGE[type] ?? [];
  const children =
    embedded &&
    document[embedded]?.map((child) => ({ ...child, _key: `!${collection}.${embedded}!${document._id}.${child._id}` }));
  return { ...document, ...(embedded && { [embedded]: children }), _key: `!${collection}!${document._id}` };
}

/** Reads a compiled pack's documents with Foundry's CLI. */
export async function readPack(database: string): Promise<Fields[]> {
  const documents: Fields[] = [];
  const transformEntry = (entry: Fields): false => {
    documents.push(entry);
    return false;
  };
  await inScratchFolder((folder) => extractPack(database, folder, { transformEntry }));
  return documents;
}

/** The CLI drops some mistakes without a word, so what it wrote is read back and compared. */
export async function writePack(sources: Source<Fields>[], database: string): Promise<void> {
  await inScratchFolder(async (folder) => {
    sources.forEach(({ entry }, index) => {
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(entry));
    });
    await compilePack(folder, database);
  });
  const stored = await readPack(database);
  for (const { file, entry } of sources) {
    if (!stored.some((found) => isDeepStrictEqual(found, entry))) {
      throw new Refusal(`${file}: the entry was dropped or changed when the pack was compiled.`);
    }
  }
  for (const file of LEFTOVERS) rmSync(join(database, file), { force: true });
}
