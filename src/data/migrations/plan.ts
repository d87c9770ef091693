// Works out, on plain data, what a migration would write.
import { dequal } from "dequal";
import type { JsonObject } from "../json";
import { SYSTEM_ID } from "../system";
import {
  COLLECTIONS,
  documentsIn,
  embeddedIn,
  migrated,
  migratedToken,
  migratedWithEmbedded,
  ownData,
  type DocumentName,
  type Step,
  type Surroundings,
} from "./step";

/** One of the world's own compendiums. */
export interface StoredPack {
  /** Such as "world.villains". */
  id: string;
  documentName: string;
  entries: JsonObject[];
}

export type StoredWorld = Partial<Record<keyof typeof COLLECTIONS, JsonObject[]>> & {
  /** This system's world settings, by key. */
  settings?: JsonObject;
  packs?: StoredPack[];
};

export interface StoredEntry {
  /** The document's UUID, or a setting's full key. */
  address: string;
  name: string;
  before: unknown;
}

export interface DocumentChange extends StoredEntry {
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

class Planner {
  readonly plan: Plan = { documents: [], settings: [], problems: [] };

  constructor(
    private readonly steps: readonly Step[],
    private readonly world: StoredWorld,
  ) {}

  #attempt(stored: StoredEntry, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.plan.problems.push({ ...stored, error });
    }
  }

  #around(uuid: string): Surroundings {
    return { uuid, messages: this.world.messages ?? [] };
  }

  #change(address: string, before: JsonObject, migrate: () => JsonObject): void {
    const stored = { address, name: String(before.name ?? before.type ?? address), before };
    this.#attempt(stored, () => {
      const after = migrate();
      if (!dequal(before, after)) this.plan.documents.push({ ...stored, after });
    });
  }

  visit(documentName: DocumentName, source: JsonObject, parent = ""): void {
    const address = `${parent}${documentName}.${String(source._id)}`;
    const before = ownData(documentName, source);
    const around = this.#around(address);
    const baseType = (): unknown => this.world.actors?.find(({ _id }) => _id === source.actorId)?.type;
    this.#change(address, before, () =>
      documentName === "Token"
        ? migratedToken(this.steps, before, baseType(), around)
        : migrated(this.steps, documentName, before, around),
    );
    for (const [key, name] of embeddedIn(documentName)) {
      for (const child of documentsIn(source[key])) this.visit(name, child, `${address}.`);
    }
  }

  /** An adventure's contents are plain data inside it, and are written with it. */
  #visitAdventure(adventure: JsonObject, parent: string): void {
    this.#change(`${parent}Adventure.${String(adventure._id)}`, adventure, () => {
      const contents = Object.entries(COLLECTIONS)
        .filter(([key]) => key in adventure)
        .map(([key, name]) => [
          key,
          documentsIn(adventure[key]).map((each) => migratedWithEmbedded(this.steps, name, each)),
        ]);
      return { ...adventure, ...Object.fromEntries(contents) };
    });
  }

  visitPack({ id, documentName, entries }: StoredPack): void {
    const name = Object.values(COLLECTIONS).find((known) => known === documentName);
    for (const entry of entries) {
      if (name) this.visit(name, entry, `Compendium.${id}.`);
      else if (documentName === "Adventure") this.#visitAdventure(entry, `Compendium.${id}.`);
    }
  }

  visitSettings(values: JsonObject): void {
    this.#attempt({ address: SYSTEM_ID, name: "settings", before: values }, () => {
      for (const [key, after] of Object.entries(migrated(this.steps, "settings", values, this.#around("")))) {
        if (!dequal(values[key], after))
          this.plan.settings.push({ address: `${SYSTEM_ID}.${key}`, name: key, key, before: values[key], after });
      }
    });
  }
}

/** The changes that the steps after format `from` would make. `world` is not modified. */
export function planMigration(world: StoredWorld, steps: readonly Step[], from: number): Plan {
  const planner = new Planner(
    steps.filter(({ to }) => to > from),
    world,
  );
  const lists: JsonObject = world;
  for (const [key, name] of Object.entries(COLLECTIONS)) {
    for (const source of documentsIn(lists[key])) planner.visit(name, source);
  }
  for (const pack of world.packs ?? []) planner.visitPack(pack);
  planner.visitSettings(world.settings ?? {});
  return planner.plan;
}
