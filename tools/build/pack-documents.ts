// Turns sources into Foundry documents, adding what each would otherwise repeat: ids, version stamps and sort order.
import { escapeHTML } from "../../src/analysis/outline/markdown";
import { sortOrder, textPage } from "../../src/data/outline/documents";
import { toHTML } from "./markdown";
import type { ActorOrItem, JournalSource, PageSource, RollTableSource } from "./pack-schemas";
import { assetUrl, manifest } from "./project";
import { prototypeToken } from "./prototype-token";
import type { JsonObject } from "../../src/data/json";
import { stableId } from "../../src/analysis/stable-id";
import { localizeList } from "./translations";

export interface PackDocument extends JsonObject {
  _id: string;
  name: string;
  items?: PackDocument[];
  pages?: PackDocument[];
  results?: PackDocument[];
  regions?: PackDocument[];
}

/** A document that is not yet written to its pack, with the file that it came from. */
export interface Draft {
  file: string;
  pack: string;
  type: string;
  document: PackDocument;
  /** It is stored inside the Adventure document, not as an entry of the pack. */
  inAdventure?: boolean;
}

// A core version newer than the running Foundry breaks its migration, so this is the oldest supported.
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

function assertDeclaredType(entry: ActorOrItem, documentName: "Actor" | "Item"): void {
  const types = Object.keys(manifest.documentTypes[documentName]);
  if (!types.includes(entry.type)) {
    throw new Error(`"${entry.name}" has the type "${entry.type}"; system.json has only ${types.join(", ")}.`);
  }
}

export function withSortOrder(document: PackDocument, index: number): PackDocument {
  return { sort: sortOrder(index), ...document };
}

export function buildItem(entry: ActorOrItem): PackDocument {
  assertDeclaredType(entry, "Item");
  // The schema gives every entry an `items` list, which Foundry's Item does not have.
  const { items, ...item } = entry;
  return { ...item, effects: [], _stats: STATS };
}

export function buildActor(actor: ActorOrItem): PackDocument {
  assertDeclaredType(actor, "Actor");
  const items = actor.items.map(buildItem).map(withSortOrder);
  return { ...actor, items, effects: [], prototypeToken: prototypeToken(actor), _stats: STATS };
}

function buildPage({ _id, name, text }: PageSource, journalId: string): PackDocument {
  return { ...textPage(_id ?? stableId(journalId, name), name, toHTML(text)), _stats: STATS };
}

/** `idScope` keeps the derived ids of two entries with the same name apart, such as one in each of two packs. */
export function buildJournal(source: JournalSource, idScope: string): PackDocument {
  const _id = source._id ?? stableId(idScope, "journal", source.name);
  const pages = source.pages.map((page) => buildPage(page, _id)).map(withSortOrder);
  return { _id, name: source.name, pages, categories: [], _stats: STATS };
}

export function buildRollTable(source: RollTableSource): PackDocument {
  const _id = source._id ?? stableId("table", source.name);
  const { list } = source;
  const results = localizeList(`Suggest.${list}`).map((suggestion, index) => ({
    _id: stableId(_id, String(index)),
    type: "text",
    name: "",
    description: `<p>${escapeHTML(suggestion)}</p>`,
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
    _stats: STATS,
  }));
  return {
    _id,
    name: source.name,
    img: assetUrl(source.image),
    description: toHTML(source.description),
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
    _stats: STATS,
  };
}
