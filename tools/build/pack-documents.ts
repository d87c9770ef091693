// Adds what every entry would otherwise repeat: version stamps, sort order and the prototype token.
import { escapeHTML, toHTML } from "./markup";
import type { Entry } from "./pack-sources";
import { assetUrl, manifest } from "./project";
import { wordsAt } from "./rule-tables";
import { type Fields, fieldsOf, idOf, isRecord, list, stableId, text } from "./yaml-fields";

export interface PackDocument extends Fields {
  _id: string;
  name: string;
  items?: PackDocument[];
  pages?: PackDocument[];
  results?: PackDocument[];
  regions?: PackDocument[];
}

/** A document on its way into a pack, or into the adventure in one. */
export interface Draft {
  file: string;
  pack: string;
  type: string;
  document: PackDocument;
  inAdventure?: boolean;
}

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const FRIENDLY = 1;
const HOSTILE = -1;
const ON_HOVER = 30;
const TO_OWNER = 40;
const TO_EVERYONE = 50;

// CONST.JOURNAL_ENTRY_PAGE_FORMATS.
const HTML = 1;

// A core version newer than the running Foundry breaks its migration, so this is the oldest supported.
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

function bars(first: string | null, second: string | null): Fields {
  return { bar1: { attribute: first }, bar2: { attribute: second } };
}

function tokenSettings({ type, system }: Entry): Fields {
  const bothBars = bars("grit", "resolve");
  if (type === "hero") {
    const sight = { enabled: true, range: 100 };
    return { actorLink: true, disposition: FRIENDLY, displayBars: TO_EVERYONE, sight, ...bothBars };
  }
  if (type === "mook") {
    return { actorLink: false, disposition: HOSTILE, displayBars: TO_EVERYONE, ...bars("grit", null) };
  }
  const pools = system.form === "pressure" ? bars(null, null) : bothBars;
  return { actorLink: true, disposition: HOSTILE, displayBars: TO_OWNER, ...pools };
}

export function prototypeToken(actor: Entry): Fields {
  return {
    name: actor.name,
    texture: { src: actor.img.replace("/assets/portraits/", "/assets/tokens/") },
    lockRotation: true,
    displayName: ON_HOVER,
    ...tokenSettings(actor),
    ...(isRecord(actor.prototypeToken) ? actor.prototypeToken : {}),
  };
}

function assertDeclared(entry: Entry, documentName: "Actor" | "Item"): void {
  const types = Object.keys(manifest.documentTypes[documentName]);
  if (!types.includes(entry.type)) {
    throw new Error(`"${entry.name}" has the type "${entry.type}"; system.json has only ${types.join(", ")}.`);
  }
}

export function inOrder<Document extends object>(document: Document, index: number): Document {
  return { sort: (index + 1) * 100_000, ...document };
}

export function completeItem(entry: Entry): PackDocument {
  assertDeclared(entry, "Item");
  const { items, ...item } = entry;
  return { ...item, effects: [], _stats: STATS };
}

export function completeActor(actor: Entry): PackDocument {
  assertDeclared(actor, "Actor");
  const items = actor.items.map(completeItem).map(inOrder);
  return { ...actor, items, effects: [], prototypeToken: prototypeToken(actor), _stats: STATS };
}

function completePage(source: unknown, entryId: string): PackDocument {
  const fields = fieldsOf(source, ["_id", "name", "text"]);
  const name = text(fields, "name");
  // The title goes on our own paper. The contents list has the page's name already, so it skips this heading.
  const content = `<div class="fm fm-journal"><h1 data-no-toc>${escapeHTML(name)}</h1>${toHTML(text(fields, "text"))}</div>`;
  return {
    _id: idOf(fields, entryId),
    name,
    type: "text",
    title: { show: false, level: 1 },
    text: { format: HTML, content },
    _stats: STATS,
  };
}

export function completeJournal(source: unknown, scope: string): PackDocument {
  const fields = fieldsOf(source, ["_id", "name", "pages"]);
  const _id = idOf(fields, scope, "journal");
  const name = text(fields, "name");
  const pages = list(fields, "pages")
    .map((page) => completePage(page, _id))
    .map(inOrder);
  if (pages.length === 0) throw new Error(`"${name}" has no pages.`);
  return { _id, name, pages, categories: [], _stats: STATS };
}

export function completeTable(source: unknown): PackDocument {
  const fields = fieldsOf(source, ["_id", "name", "list", "image", "description"]);
  const _id = idOf(fields, "table");
  const key = `Suggest.${text(fields, "list")}`;
  const suggestions = wordsAt(key);
  if (!isRecord(suggestions)) throw new Error(`lang/en.json has no list FM.${key}.`);
  const results = Object.values(suggestions).map((suggestion, index) => ({
    _id: stableId(_id, String(index)),
    type: "text",
    name: "",
    description: `<p>${escapeHTML(String(suggestion))}</p>`,
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
    _stats: STATS,
  }));
  const about = {
    name: text(fields, "name"),
    img: assetUrl(text(fields, "image")),
    description: toHTML(text(fields, "description")),
  };
  return {
    _id,
    ...about,
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
    _stats: STATS,
  };
}
