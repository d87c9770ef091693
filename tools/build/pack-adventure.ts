import { UserError } from "./command";
import { toHTML } from "./markdown";
import { buildActor, buildJournal, type Draft, type PackDocument, STATS, withSortOrder } from "./pack-documents";
import { buildScene } from "./pack-scenes";
import {
  adventureFileSchema,
  type AdventureFileSource,
  type ActorOrItem,
  mainAdventureFileSchema,
} from "./pack-schemas";
import { inFile, readSources, readValidated, type Source } from "./pack-sources";
import { assetUrl, manifest } from "./project";
import { stableId } from "./stable-id";
import { validate } from "./validate";

const OPPOSITION_PACK = "opposition";
const GM_ONLY = { default: 0 };
const FOLDER_COLOR = "#8f1d18";
/** Without this, Foundry opens an adventure in its deprecated window. */
const IMPORTER_V2_FLAGS = { core: { sheetClass: "core.AdventureImporterV2" } };

function findMainFile(files: Source<AdventureFileSource>[], pack: string): Source<AdventureFileSource> {
  const [main, second] = files.filter(({ entry }) => entry.name !== undefined);
  if (main && !second) return main;
  const place = second ? second.file : `packs/${pack}`;
  throw new UserError(`${place}: exactly one file must have the adventure's "name".`);
}

/** The Adventure document, without its contents. */
function buildHeader(mainFile: AdventureFileSource): PackDocument {
  const { _id, name, image, caption, description } = validate(mainAdventureFileSchema, mainFile);
  return {
    _id: _id ?? stableId("adventure", name),
    name,
    img: assetUrl(image),
    caption: toHTML(caption),
    description: toHTML(description),
    flags: IMPORTER_V2_FLAGS,
    _stats: STATS,
  };
}

/** The copy has its own ids, and is secret so that later acts stay out of players' target lists. */
function copyActor(name: string, opposition: Source[], adventureId: string): ActorOrItem {
  const actor = opposition.find(({ entry }) => entry.name === name)?.entry;
  if (!actor) throw new Error(`packs/${OPPOSITION_PACK} has no "${name}".`);
  return {
    ...actor,
    _id: stableId(adventureId, actor._id),
    items: actor.items.map((item) => ({ ...item, _id: stableId(adventureId, item._id) })),
    system: { ...actor.system, secret: true },
    _stats: { ...STATS, compendiumSource: `Compendium.${manifest.id}.${OPPOSITION_PACK}.Actor.${actor._id}` },
  };
}

/** Joins a list that is spread over several files, keeping each member's file for error messages. */
function collect<From, To>(sources: Source<From>[], listIn: (entry: From) => To[]): Source<To>[] {
  return sources.flatMap(({ file, entry }) => inFile(file, () => listIn(entry)).map((each) => ({ file, entry: each })));
}

function folderId(adventureId: string, type: string): string {
  return stableId(adventureId, "folder", type);
}

/** The Adventure comes last, after the drafts of the documents that it holds. */
export function draftAdventure(root: string, out: string, pack: string): Draft[] {
  const files = readValidated(root, pack, adventureFileSchema);
  if (files.length === 0) return [];
  const main = findMainFile(files, pack);
  const header = inFile(main.file, () => buildHeader(main.entry));

  function draftAll<Content>(
    type: string,
    sources: Source<Content>[],
    build: (entry: Content, index: number) => PackDocument,
  ): Draft[] {
    const folder = folderId(header._id, type);
    return sources.map(({ file, entry }, index) => {
      const built = inFile(file, () => build(entry, index));
      const document = withSortOrder({ ...built, folder, ownership: GM_ONLY }, index);
      return { file, pack, type, document, inAdventure: true };
    });
  }

  const opposition = readSources(root, OPPOSITION_PACK);
  const actorSources = collect(files, (file) => file.opposition.map((name) => copyActor(name, opposition, header._id)));
  const journalSources = collect(files, (file) => file.journal);
  const sceneSources = collect(files, (file) => file.scenes);
  const actorCopies = actorSources.map(({ entry }) => entry);

  const actors = draftAll("Actor", actorSources, (actor) => ({ ...buildActor(actor), _stats: actor._stats }));
  const journal = draftAll("JournalEntry", journalSources, (entry) => buildJournal(entry, header._id));
  const scenes = draftAll("Scene", sceneSources, (scene, index) => ({
    ...buildScene(scene, header._id, actorCopies, out),
    navOrder: index,
  }));
  const contents = [...actors, ...journal, ...scenes];

  const types = new Set(contents.map(({ type }) => type));
  const folders = [...types].map((type) => ({
    _id: folderId(header._id, type),
    name: header.name,
    type,
    sorting: "m",
    color: FOLDER_COLOR,
    _stats: STATS,
  }));
  const adventure = {
    ...header,
    actors: actors.map(({ document }) => document),
    journal: journal.map(({ document }) => document),
    scenes: scenes.map(({ document }) => document),
    folders,
    cards: [],
    combats: [],
    items: [],
    macros: [],
    playlists: [],
    tables: [],
  };
  return [...contents, { file: main.file, pack, type: "Adventure", document: adventure }];
}
