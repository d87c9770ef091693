// Reads the world for a migration, as Foundry has loaded it.
import type { JsonObject } from "../../data/json";
import type { Problem, StoredPack, StoredWorld } from "../../data/migrations/plan";
import { COLLECTIONS } from "../../data/migrations/step";
import { Setting } from "../../data/settings/setting";
import { localize } from "../../platform/foundry/localize";

interface Loaded {
  toObject(): JsonObject;
}

interface WorldCollection {
  contents: Loaded[];
  invalidDocumentIds: Set<string>;
}

/** What a migration uses of a compendium. */
export interface OwnPack {
  collection: string;
  documentName: string;
  title: string;
  locked: boolean;
  configure(settings: { locked: boolean }): Promise<unknown>;
  getDocuments(): Promise<Loaded[]>;
}

export function ownPacks(): OwnPack[] {
  // The cast drops Foundry's generics, which differ for each kind of compendium.
  return game.packs.filter(({ metadata }) => metadata.packageType === "world") as unknown as OwnPack[];
}

export async function readWorld(): Promise<{ world: StoredWorld; problems: Problem[] }> {
  const world: JsonObject = { settings: Setting.worldValues() };
  const problems: Problem[] = [];
  for (const [key, name] of Object.entries(COLLECTIONS)) {
    const { contents, invalidDocumentIds }: WorldCollection = Reflect.get(game, key);
    world[key] = contents.map((document) => document.toObject());
    const error = new Error(localize("Format.notLoaded"));
    for (const id of invalidDocumentIds) problems.push({ address: `${name}.${id}`, name: "", before: null, error });
  }
  const packs: StoredPack[] = [];
  for (const pack of ownPacks()) {
    const { collection: id, documentName, title } = pack;
    try {
      packs.push({ id, documentName, entries: (await pack.getDocuments()).map((entry) => entry.toObject()) });
    } catch (error) {
      problems.push({ address: `Compendium.${id}`, name: title, before: null, error });
    }
  }
  return { world: { ...world, packs }, problems };
}
