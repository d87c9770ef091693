import { documentType } from "../../shared/document-types";
import { asDataArray, getProperty, setProperty, type Data } from "../../shared/objects";
import type { Action, PackManifest, Welcome } from "../../shared/protocol";
import { OWNERSHIP, ROLES } from "../../shared/users";
import { findSource } from "../../shared/world";
import { track } from "../core/activity";
import { getDocumentClass } from "../core/config";
import { requestWrite } from "../core/connection";
import { refuse } from "../core/guards";
import { session, activeModules } from "../core/session";
import { Collection, users } from "./collections";
import type { Document } from "./document";
import type { User } from "./user";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A compendium of the system or a module, which is always locked, or a world's own. Loading an entry throws if its data needs correcting. */
export class Pack {
  readonly collection: string;
  readonly index = new Collection<Data>();
  readonly #loaded = new Map<string, Document>();

  constructor(
    readonly metadata: Omit<PackManifest, "path"> & { packageType: "system" | "module" | "world"; packageName: string },
    private readonly shipped: Data[] = [],
  ) {
    this.collection = `${metadata.packageName}.${metadata.name}`;
    this.refresh();
  }

  static async createCompendium({ name, label, type }: Data): Promise<Pack | undefined> {
    await writeSettings("create", { _id: name, label, type, locked: false });
    return packs.get(`world.${String(name)}`);
  }

  /** Undefined unless it is the world's own. */
  get #stored(): Data | undefined {
    return this.metadata.packageType === "world"
      ? findSource(session.world, `Compendium.${this.collection}`)
      : undefined;
  }

  get #sources(): Data[] {
    return this.#stored ? asDataArray(this.#stored[documentType(this.documentName).collection]) : this.shipped;
  }

  get locked(): boolean {
    return this.#stored?.locked !== false;
  }

  async configure({ locked }: { locked: boolean }): Promise<void> {
    if (!this.#stored) refuse("The preview cannot unlock a system's compendium.");
    await writeSettings("update", { _id: this.metadata.name, locked });
  }

  /** Brings the index and the loaded entries up to date with the stored data. */
  refresh(): void {
    for (const id of [...this.index.keys()]) this.index.delete(id);
    for (const source of this.#sources) {
      const { _id, name, img, type, sort, folder } = source;
      const uuid = `Compendium.${this.collection}.${this.documentName}.${String(_id)}`;
      this.index.set(String(_id), { _id, name, img, type, sort, folder, uuid, pack: this.collection });
      this.#loaded.get(String(_id))?.reload(source);
    }
  }

  /** For the preview's own use: Foundry's way is `getDocument`. */
  load(id: string): Document | undefined {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new (getDocumentClass(this.documentName))(source, { pack: this.collection }));
    }
    return source && this.#loaded.get(id);
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel(users.current) >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User): number {
    const levels = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.role >= Number(getProperty(ROLES, role)))
      .map(([, level]) => Number(getProperty(OWNERSHIP, level)));
    return Math.max(OWNERSHIP.NONE, ...levels);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of this.#sources) {
      const entry = this.index.get(String(source._id)) ?? {};
      for (const path of fields) setProperty(entry, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    // Foundry fetches entries from its server, so other events can happen before this resolves.
    await track(new Promise((resolve) => setTimeout(resolve)));
    return this.load(id);
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const wanted = this.#sources.filter((source) =>
      Object.entries(query).every(([path, value]) => getProperty(source, path) === value),
    );
    const documents = await Promise.all(wanted.map(({ _id }) => this.getDocument(String(_id))));
    return documents.filter((document) => document !== undefined);
  }
}

export const packs = new Collection<Pack>();

/** Adds the compendiums of the system and the active modules. */
export function addShippedPacks(entries: Welcome["packs"]): void {
  for (const owner of [session.manifest, ...activeModules()]) {
    const packageType = owner === session.manifest ? "system" : "module";
    for (const metadata of owner.packs ?? []) {
      const key = packageType === "system" ? metadata.name : `${owner.id}.${metadata.name}`;
      const pack = new Pack({ ...metadata, packageType, packageName: owner.id }, entries[key] ?? []);
      packs.set(pack.collection, pack);
    }
  }
}

function writeSettings(action: Action, entry: Data): Promise<void> {
  return requestWrite({ action, documentName: "Compendium", parentUuid: null, entries: [entry], options: {} });
}

/** Adds any of the world's own compendiums that `game.packs` lacks, and refreshes the others. */
export function refreshWorldPacks(): void {
  for (const { _id, label, type } of session.world.Compendium ?? []) {
    const metadata = {
      name: String(_id),
      label: String(label),
      type: String(type),
      packageName: "world",
      packageType: "world" as const,
    };
    const pack = packs.get(`world.${metadata.name}`) ?? new Pack(metadata);
    packs.set(pack.collection, pack);
    pack.refresh();
  }
}

export function packLevel(packId: string, user: User): number {
  return packs.get(packId)?.getUserLevel(user) ?? OWNERSHIP.NONE;
}
