import { join } from "node:path";
import { UserError } from "./command";
import { assertImagesExist, builtUrls } from "./image-check";
import { linkTargetsOf } from "./link-targets";
import { draftAdventures } from "./pack-adventure";
import { withDatabaseKeys, writePack } from "./pack-database";
import {
  buildActor,
  buildItem,
  buildJournal,
  buildRollTable,
  type Draft,
  type PackDocument,
  withSortOrder,
} from "./pack-documents";
import { resolveLinks } from "./pack-links";
import { loadModelCheck } from "./pack-models";
import { journalSchema, rollTableSchema } from "./pack-schemas";
import { inFile, readSources, readValidated, type Source } from "./pack-sources";
import { stableId } from "../../src/analysis/stable-id";

export interface Pack {
  name: string;
  path: string;
  type: string;
}

/** Copies of the heroes' Knacks, with new ids, so that any character can take them from the Knacks pack. */
function heroesKnacks(root: string): Source[] {
  return readSources(root, "heroes").flatMap(({ file, entry }) =>
    entry.items
      .filter(({ type }) => type === "knack")
      .map((knack) => ({ file, entry: { ...knack, _id: stableId("knacks", knack._id) } })),
  );
}

function draftPack(root: string, { name: pack, type }: Pack): Draft[] {
  function draftAll<Content>(
    sources: Source<Content>[],
    build: (entry: Content, index: number) => PackDocument,
  ): Draft[] {
    return sources.map(({ file, entry }, index) => {
      const document = inFile(file, () => build(entry, index));
      return { file, pack, type, document };
    });
  }

  switch (type) {
    case "Actor":
      return draftAll(readSources(root, pack), buildActor);
    case "Item": {
      const copies = pack === "knacks" ? heroesKnacks(root) : [];
      return draftAll([...copies, ...readSources(root, pack)], buildItem);
    }
    case "JournalEntry": {
      const sources = readValidated(root, pack, journalSchema);
      return draftAll(sources, (entry, index) => withSortOrder(buildJournal(entry, pack), index));
    }
    case "RollTable":
      return draftAll(readValidated(root, pack, rollTableSchema), buildRollTable);

    default:
      throw new UserError(`system.json: the build does not know how to pack a ${type}.`);
  }
}

/** Ids must be unique across all packs, since an import into a world may keep them. */
function registerIds({ document, file }: Draft, ownersById: Map<string, string>): void {
  const { items = [], pages = [], regions = [] } = document;
  for (const { _id, name } of [document, ...items, ...pages, ...regions]) {
    const owner = ownersById.get(_id);
    if (owner) throw new Error(`"${name}" has the _id ${_id}, which ${owner} already uses.`);
    ownersById.set(_id, `"${name}" in ${file}`);
  }
}

/** Compiles root/packs into `out`, which must already hold the images. */
export async function buildPacks(root: string, out: string, packs: readonly Pack[]): Promise<void> {
  const urls = builtUrls(out);
  const isAdventure = ({ type }: Pack): boolean => type === "Adventure";
  // The adventures come last, since they link to the rest.
  const others = packs.filter((pack) => !isAdventure(pack)).flatMap((pack) => draftPack(root, pack));
  const adventures = packs
    .filter(isAdventure)
    .flatMap(({ name }) => draftAdventures(root, name, others.flatMap(linkTargetsOf)));
  const drafts = [...others, ...adventures];
  const linkTargets = drafts.flatMap(linkTargetsOf);
  const ownersById = new Map<string, string>();
  const checkModel = await loadModelCheck();
  for (const draft of drafts) {
    inFile(draft.file, () => {
      registerIds(draft, ownersById);
      assertImagesExist(draft.document, urls);
      checkModel(draft);
      resolveLinks(draft, linkTargets);
    });
  }
  for (const { name, path } of packs) {
    const entries = drafts
      .filter(({ pack, inAdventure }) => pack === name && !inAdventure)
      .map((draft) => ({ file: draft.file, entry: withDatabaseKeys(draft) }));
    if (entries.length === 0)
      throw new UserError(`packs/${name}: the manifest lists this pack, but it has no entries.`);
    await writePack(entries, join(out, path));
  }
}
