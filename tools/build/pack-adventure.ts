import { Refusal } from "./command";
import { toHTML } from "./markup";
import { completeActor, completeJournal, type Draft, inOrder, type PackDocument, STATS } from "./pack-documents";
import { completeScene } from "./pack-scenes";
import { type Entry, inFile, readSources, readYaml, type Source } from "./pack-sources";
import { assetUrl, manifest } from "./project";
import { type Fields, fieldsOf, idOf, list, stableId, text, texts } from "./yaml-fields";

const FIELDS = ["_id", "name", "caption", "image", "description", "opposition", "journal", "scenes"];
const OPPOSITION = "opposition";
const GM_ONLY = { default: 0 };
/** Without this, Foundry opens an adventure in its deprecated window. */
const MODERN_IMPORTER = { core: { sheetClass: "core.AdventureImporterV2" } };

function castOf(files: Source<Fields>[], opposition: Source[], adventureId: string): Source[] {
  return files.flatMap(({ file, entry: fields }) =>
    inFile(file, () =>
      texts(fields, "opposition").map((name) => {
        const actor = opposition.find(({ entry }) => entry.name === name)?.entry;
        if (!actor) throw new Error(`packs/${OPPOSITION} has no "${name}".`);
        const origin = `Compendium.${manifest.id}.${OPPOSITION}.Actor.${actor._id}`;
        const items = actor.items.map((item) => ({ ...item, _id: stableId(adventureId, item._id) }));
        const copy = { _id: stableId(adventureId, actor._id), items, system: { ...actor.system, secret: true } };
        return { file, entry: { ...actor, ...copy, _stats: { ...STATS, compendiumSource: origin } } };
      }),
    ),
  );
}

/** The Adventure comes last, after the drafts of the documents that it holds. */
export function draftAdventure(root: string, out: string, pack: string): Draft[] {
  const files = readYaml(root, pack).map(({ file, entry }) => ({
    file,
    entry: inFile(file, () => fieldsOf(entry, FIELDS)),
  }));
  if (files.length === 0) return [];
  const [main, rival] = files.filter(({ entry }) => "name" in entry);
  if (!main || rival)
    throw new Refusal(`${rival?.file ?? `packs/${pack}`}: exactly one file must have the adventure's "name".`);
  const about = inFile(main.file, () => ({
    _id: idOf(main.entry, "adventure"),
    name: text(main.entry, "name"),
    img: assetUrl(text(main.entry, "image")),
    caption: toHTML(text(main.entry, "caption")),
    description: toHTML(text(main.entry, "description")),
  }));

  const parts: Draft[] = [];
  const folders: PackDocument[] = [];
  const gather = <Content>(
    type: string,
    sources: Source<Content>[],
    complete: (entry: Content) => PackDocument,
  ): PackDocument[] => {
    const folder = stableId(about._id, "folder", type);
    if (sources.length > 0)
      folders.push({ _id: folder, name: about.name, type, sorting: "m", color: "#8f1d18", _stats: STATS });
    return sources.map(({ file, entry }, index) => {
      const order = type === "Scene" && { navOrder: index };
      const document = inOrder({ ...inFile(file, () => complete(entry)), ...order, folder, ownership: GM_ONLY }, index);
      parts.push({ file, pack, type, document, inAdventure: true });
      return document;
    });
  };
  const listed = (field: string): Source<unknown>[] =>
    files.flatMap(({ file, entry }) => inFile(file, () => list(entry, field).map((each) => ({ file, entry: each }))));

  const cast = castOf(files, readSources(root, OPPOSITION), about._id);
  const actors = gather("Actor", cast, (actor: Entry) => ({ ...completeActor(actor), _stats: actor._stats }));
  const journal = gather("JournalEntry", listed("journal"), (entry) => completeJournal(entry, about._id));
  const scenes = gather("Scene", listed("scenes"), (scene) =>
    completeScene(
      scene,
      about._id,
      cast.map(({ entry }) => entry),
      out,
    ),
  );
  const unused = { cards: [], combats: [], items: [], macros: [], playlists: [], tables: [] };
  const document = { ...about, ...unused, actors, journal, scenes, folders, flags: MODERN_IMPORTER, _stats: STATS };
  return [...parts, { file: main.file, pack, type: "Adventure", document }];
}
