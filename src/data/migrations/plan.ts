// Works out, on plain data, what a migration would write.
import { dequal } from "dequal";
import { isJsonObject, type JsonObject } from "../json";
import { SYSTEM_ID } from "../system";
import { type DocumentName, documentsIn, embeddedIn, migrated, migratedWithEmbedded, ownData, type Step } from "./step";

/** The world's collections, by their names on Foundry's `game`. */
export const COLLECTIONS = {
  actors: "Actor",
  items: "Item",
  messages: "ChatMessage",
  scenes: "Scene",
  combats: "Combat",
  journal: "JournalEntry",
} as const;

export type StoredWorld = Partial<Record<keyof typeof COLLECTIONS | "settings", unknown>>;

export interface StoredEntry {
  /** The document's UUID, or a setting's full key. */
  address: string;
  name: string;
  before: unknown;
}

export interface DocumentChange extends StoredEntry {
  documentName: DocumentName;
  before: JsonObject;
  after: JsonObject;
}

export interface SettingChange extends StoredEntry {
  key: string;
  after: unknown;
}

export interface Problem extends StoredEntry {
  error: unknown;
}

export interface Plan {
  documents: DocumentChange[];
  settings: SettingChange[];
  problems: Problem[];
}

const SETTING_PREFIX = `${SYSTEM_ID}.`;

class Planner {
  readonly plan: Plan = { documents: [], settings: [], problems: [] };

  constructor(
    private readonly steps: readonly Step[],
    private readonly actors: JsonObject[],
  ) {}

  #attempt(stored: StoredEntry, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.plan.problems.push({ ...stored, error });
    }
  }

  /** An unlinked token's delta is migrated as an actor. It has its base actor's `type` only while the steps run. */
  #token(token: JsonObject): JsonObject {
    const result = migrated(this.steps, "Token", token);
    const { delta } = result;
    if (!isJsonObject(delta)) return result;
    const actorType = delta.type ?? this.actors.find(({ _id }) => _id === token.actorId)?.type;
    const { type, ...changed } = migratedWithEmbedded(this.steps, "Actor", { ...delta, type: actorType });
    return { ...result, delta: { ...changed, ...("type" in delta && { type: delta.type && type }) } };
  }

  visit(documentName: DocumentName, source: JsonObject, parent = ""): void {
    const address = `${parent}${documentName}.${String(source._id)}`;
    const before = ownData(documentName, source);
    const stored = { address, name: String(source.name ?? source.type ?? documentName), before };
    this.#attempt(stored, () => {
      const after = documentName === "Token" ? this.#token(before) : migrated(this.steps, documentName, before);
      if (!dequal(before, after)) this.plan.documents.push({ ...stored, documentName, after });
    });
    for (const [key, name] of embeddedIn(documentName)) {
      for (const child of documentsIn(source[key])) this.visit(name, child, `${address}.`);
    }
  }

  visitSettings(sources: JsonObject[]): void {
    const values: JsonObject = {};
    for (const { key, value, user } of sources) {
      if (user || typeof key !== "string" || !key.startsWith(SETTING_PREFIX)) continue;
      const name = key.slice(SETTING_PREFIX.length);
      this.#attempt({ address: key, name, before: value }, () => {
        values[name] = typeof value === "string" ? JSON.parse(value) : value;
      });
    }
    this.#attempt({ address: SYSTEM_ID, name: "settings", before: values }, () => {
      for (const [key, after] of Object.entries(migrated(this.steps, "settings", values))) {
        if (!dequal(values[key], after))
          this.plan.settings.push({ address: SETTING_PREFIX + key, name: key, key, before: values[key], after });
      }
    });
  }
}

/** The changes that the steps after format `from` would make. `world` is not modified. */
export function planMigration(world: StoredWorld, steps: readonly Step[], from: number): Plan {
  const planner = new Planner(
    steps.filter(({ to }) => to > from),
    documentsIn(world.actors),
  );
  const lists: JsonObject = world;
  for (const [key, name] of Object.entries(COLLECTIONS)) {
    for (const source of documentsIn(lists[key])) planner.visit(name, source);
  }
  planner.visitSettings(documentsIn(world.settings));
  return planner.plan;
}
