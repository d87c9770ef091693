// Each Markdown file in the pack is an outline, which the system's own reader turns into one Adventure.
import { escapeHTML } from "../../src/analysis/outline/markdown";
import type { Outline, OutlineActor, OutlineSetting } from "../../src/analysis/outline/model";
import type { OutlineProblem } from "../../src/analysis/outline/problems";
import { readOutline } from "../../src/analysis/outline/read";
import { stableId } from "../../src/analysis/stable-id";
import { isJsonObject } from "../../src/data/json";
import {
  filed,
  FOLDER_TYPES,
  folderData,
  type FolderType,
  journalData,
  ownActorData,
} from "../../src/data/outline/documents";
import { type CastActor, makeScene } from "../../src/data/outline/scene-data";
import type { JsonObject } from "../../src/data/json";
import type { TextValues } from "../../src/rules/model/text";
import { asFlags } from "../../src/data/system";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { ladderWord, RUNGS } from "../../src/rules/rolls/ladder";
import type { LinkTarget } from "./link-targets";
import { buildActor, type Draft, type PackDocument, STATS } from "./pack-documents";
import { type ActorOrItem, inFile, readFiles, readSources } from "./pack-sources";
import { assetUrl, manifest } from "./project";
import { prototypeToken } from "./prototype-token";
import { localize } from "./translations";

const OPPOSITION_PACK = "opposition";

/** Without this, Foundry opens an adventure in its deprecated window. */
const IMPORTER_V2_FLAGS = { core: { sheetClass: "core.AdventureImporterV2" } };

/** A drawing must name an author, and no user exists yet. */
const AUTHOR = "fmPackBuilder000";

function galleryUuid({ _id }: ActorOrItem): string {
  return `Compendium.${manifest.id}.${OPPOSITION_PACK}.Actor.${_id}`;
}

/** The plain game, in English. `targets` are what the other packs hold. */
export function plainSetting(gallery: readonly ActorOrItem[], targets: readonly LinkTarget[] = []): OutlineSetting {
  const skills = Object.fromEntries(FIELD_MANUAL.skills.map((skill) => [skill, [localize(`Skill.${skill}.name`)]]));
  return {
    vocabulary: { skills, ladder: RUNGS.map((value) => ({ value, names: [ladderWord(value)] })) },
    actors: gallery.map((actor) => ({ name: actor.name, type: actor.type, uuid: galleryUuid(actor) })),
    asset: assetUrl,
    link: (name) => targets.find((target) => target.name === name)?.uuid,
  };
}

export function describeProblem({ line, reason, values, nearest, inStatLine }: OutlineProblem): string {
  const key = inStatLine ? `StatLines.problem.${inStatLine.reason}` : `Outline.problem.${reason}`;
  const filled: TextValues = inStatLine ? { ...inStatLine.values, nearest: inStatLine.nearest ?? "" } : values;
  const message = localize(key).replace(/{(\w+)}/g, (_, name: string) => String(filled[name] ?? name));
  return `line ${line}: ${message}${nearest ? ` Did you mean "${nearest}"?` : ""}`;
}

/** A shipped outline may have no warning. */
function readStrictly(text: string, setting: OutlineSetting): Outline {
  const { outline, problems } = readOutline(text, setting);
  const warnings = problems.filter(({ level }) => level === "warning");
  if (!outline || warnings.length > 0) throw new Error(warnings.map(describeProblem).join("\n  "));
  if (!outline.caption || !outline.summary || !outline.cover)
    throw new Error("an adventure needs a Caption, a Summary and a Cover.");
  return outline;
}

/** A copy from the gallery has its own ids, and is secret so that later scenes stay out of players' target lists. */
function sourceOf(actor: OutlineActor, outline: Outline, gallery: readonly ActorOrItem[]): ActorOrItem {
  const own = ownActorData(actor, FIELD_MANUAL);
  if (own) return { ...own, items: [], _stats: STATS };
  const original = gallery.find((each) => galleryUuid(each) === actor.known?.uuid);
  if (!original) throw new Error(`packs/${OPPOSITION_PACK} has no "${actor.name}".`);
  return {
    ...original,
    _id: actor.id,
    items: original.items.map((item) => ({ ...item, _id: stableId(outline.id, item._id) })),
    system: { ...original.system, secret: true },
    _stats: { ...STATS, compendiumSource: galleryUuid(original) },
  };
}

function contentsOf(outline: Outline, gallery: readonly ActorOrItem[]): Record<FolderType, PackDocument[]> {
  const sources = outline.actors.map((actor) => sourceOf(actor, outline, gallery));
  const actorOf = (id: string): CastActor => {
    const actor = sources.find(({ _id }) => _id === id);
    if (!actor) throw new Error(`the cast has no actor ${id}.`);
    const { grit } = actor.system;
    if (actor.type === "mook" && !isJsonObject(grit)) throw new Error(`the mooks "${actor.name}" need a head count.`);
    return {
      prototype: prototypeToken(actor),
      heads: actor.type === "mook" && isJsonObject(grit) ? Number(grit.max) : null,
    };
  };
  const inFolder = (type: FolderType, documents: PackDocument[]): PackDocument[] =>
    documents.map((document, index) => ({ _stats: STATS, ...document, ...filed(outline, type, index) }));
  const journal = journalData(outline).map((entry) => ({
    ...entry,
    pages: entry.pages.map((page) => ({ ...page, _stats: STATS })),
    categories: [],
  }));
  const scenes = outline.scenes.map((scene) => makeScene(scene, outline, actorOf, AUTHOR));
  return {
    Actor: inFolder(
      "Actor",
      sources.map((actor) => ({ ...buildActor(actor), _stats: actor._stats })),
    ),
    JournalEntry: inFolder("JournalEntry", journal),
    // The cast is only because a region's data is typed loosely.
    Scene: inFolder(
      "Scene",
      scenes.map(({ data, flags }) => ({ ...data, ...asFlags(flags) }) as JsonObject as PackDocument),
    ),
  };
}

/** Each Adventure comes after the drafts of the documents that it holds. */
export function draftAdventures(root: string, pack: string, targets: readonly LinkTarget[]): Draft[] {
  const gallery = readSources(root, OPPOSITION_PACK).map(({ entry }) => entry);
  return readFiles(root, pack, ".md").flatMap(({ file, entry: text }) =>
    inFile(file, () => {
      const outline = readStrictly(text, plainSetting(gallery, targets));
      const contents = contentsOf(outline, gallery);

      const adventure = {
        _id: outline.id,
        name: outline.title,
        img: outline.cover,
        caption: `<p>${escapeHTML(outline.caption)}</p>`,
        description: outline.summary
          .split("\n")
          .map((paragraph) => `<p>${escapeHTML(paragraph)}</p>`)
          .join(""),
        flags: IMPORTER_V2_FLAGS,
        actors: contents.Actor,
        journal: contents.JournalEntry,
        scenes: contents.Scene,
        folders: FOLDER_TYPES.map((type) => ({ ...folderData(outline, type), _stats: STATS })),
        cards: [],
        combats: [],
        items: [],
        macros: [],
        playlists: [],
        tables: [],
        _stats: STATS,
      };
      const inside = FOLDER_TYPES.flatMap((type) =>
        contents[type].map((document) => ({ file, pack, type, document, inAdventure: true })),
      );
      return [...inside, { file, pack, type: "Adventure", document: adventure }];
    }),
  );
}
