import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "./command";
import { draftAdventure } from "./pack-adventure";
import { keyed, writePack } from "./pack-database";
import {
  completeActor,
  completeItem,
  completeJournal,
  completeTable,
  type Draft,
  inOrder,
  type PackDocument,
} from "./pack-documents";
import { linkUp, targetsOf } from "./pack-links";
import { loadModelCheck } from "./pack-models";
import { inFile, readSources, readYaml, type Source } from "./pack-sources";
import { SYSTEM_URL } from "./project";
import { stableId } from "./yaml-fields";

export interface Pack {
  name: string;
  path: string;
  type: string;
}

/** The heroes' Knacks are on offer to everyone, under ids of their own. */
function heroesKnacks(root: string): Source[] {
  return readSources(root, "heroes").flatMap(({ file, entry }) =>
    entry.items
      .filter(({ type }) => type === "knack")
      .map((knack) => ({ file, entry: { ...knack, _id: stableId("knacks", knack._id) } })),
  );
}

function draftsOf(root: string, out: string, { name: pack, type }: Pack): Draft[] {
  const draft = <Content>(
    sources: Source<Content>[],
    complete: (entry: Content, index: number) => PackDocument,
  ): Draft[] =>
    sources.map(({ file, entry }, index) => ({
      file,
      pack,
      type,
      document: inFile(file, () => complete(entry, index)),
    }));
  if (type === "Actor") return draft(readSources(root, pack), completeActor);
  if (type === "Item")
    return draft([...(pack === "knacks" ? heroesKnacks(root) : []), ...readSources(root, pack)], completeItem);
  if (type === "JournalEntry")
    return draft(readYaml(root, pack), (entry, index) => inOrder(completeJournal(entry, pack), index));
  if (type === "RollTable") return draft(readYaml(root, pack), completeTable);
  if (type === "Adventure") return draftAdventure(root, out, pack);
  throw new Refusal(`system.json: the build does not know how to pack a ${type}.`);
}

function withChildren({ items = [], pages = [], regions = [], ...document }: PackDocument): PackDocument[] {
  return [document, ...items, ...pages, ...regions];
}

/** Ids are unique across all packs, since an import into a world may keep them. */
function claimIds({ document, file }: Draft, owners: Map<string, string>): void {
  for (const { _id, name } of withChildren(document)) {
    const owner = owners.get(_id);
    if (owner) throw new Error(`"${name}" has the _id ${_id}, which ${owner} already uses.`);
    owners.set(_id, `"${name}" in ${file}`);
  }
}

export function shippedUrls(out: string): Set<string> {
  const files = readdirSync(out, { recursive: true, encoding: "utf8" });
  return new Set(files.map((file) => SYSTEM_URL + file.replaceAll("\\", "/")));
}

/** Compares against a listing, so that a wrong capital fails on every file system. */
export function assertImages(data: object, shipped: Set<string>): void {
  const json = JSON.stringify(data);
  const mentioned = json.match(new RegExp(`${SYSTEM_URL}[^"'\\\\)\\s]+`, "g")) ?? [];
  const shown = [...json.matchAll(/(?:"img":"|<img [^>]*?src=\\")([^"\\]*)/g)].map(([, url = ""]) => url);
  const missing = [...shown, ...mentioned].find((url) => !shipped.has(url));
  if (missing !== undefined) throw new Error(`the image ${missing} is not in the built system.`);
}

/** Compiles root/packs into `out`, which must already hold the images. */
export async function buildPacks(root: string, out: string, packs: readonly Pack[]): Promise<void> {
  const shipped = shippedUrls(out);
  const drafts = packs.flatMap((pack) => draftsOf(root, out, pack));
  const targets = drafts.flatMap(targetsOf);
  const owners = new Map<string, string>();
  const checkModel = await loadModelCheck();
  for (const draft of drafts) {
    inFile(draft.file, () => {
      claimIds(draft, owners);
      assertImages(draft.document, shipped);
      checkModel(draft);
      linkUp(draft, targets);
    });
  }
  for (const { name, path } of packs) {
    const entries = drafts.filter(({ pack, inAdventure }) => pack === name && !inAdventure);
    if (entries.length === 0) throw new Refusal(`packs/${name}: the manifest lists this pack, but it has no entries.`);
    await writePack(
      entries.map((draft) => ({ file: draft.file, entry: keyed(draft) })),
      join(out, path),
    );
  }
}
