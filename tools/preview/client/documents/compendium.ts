import { type Data, getProperty, setProperty } from "../../shared/objects";
import type { PackManifest } from "../../shared/protocol";
import { OWNERSHIP, ROLES } from "../../shared/users";
import { track } from "../core/activity";
import { getDocumentClass } from "../core/config";
import { session } from "../core/session";
import { Collection, users } from "./collections";
import type { Document } from "./document";
import type { User } from "./user";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A locked compendium. Loading an entry throws if its data needs correcting. */
export class Pack {
  readonly locked = true;
  readonly collection: string;
  readonly index = new Collection<Data>();
  readonly #sources: Data[];
  readonly #loaded = new Map<string, Document>();

  constructor(
    readonly metadata: PackManifest,
    sources: Data[],
  ) {
    this.collection = `${session.manifest.id}.${metadata.name}`;
    this.#sources = sources;
    for (const { _id, name, img, type, sort, folder } of sources) {
      const uuid = `Compendium.${this.collection}.${metadata.type}.${String(_id)}`;
      this.index.set(String(_id), { _id, name, img, type, sort, folder, uuid, pack: this.collection });
    }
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
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new (getDocumentClass(this.documentName))(source, { pack: this.collection }));
    }
    return this.#loaded.get(id);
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

export function packLevel(packId: string, user: User): number {
  return packs.get(packId)?.getUserLevel(user) ?? OWNERSHIP.NONE;
}
