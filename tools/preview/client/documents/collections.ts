import { DOCUMENT_TYPES } from "../../shared/document-types";
import { asData, type Data } from "../../shared/objects";
import { OWNERSHIP } from "../../shared/users";
import { getDocumentClass } from "../core/config";
import { session } from "../core/session";
import { refuse } from "../core/guards";
import type { Actor } from "./actor";
import type { ChatMessage } from "./chat-message";
import type { Combat } from "./combat";
import type { Pack } from "./compendium";
import type { Document } from "./document";
import type { Macro } from "./macro";
import type { Scene } from "./scene";
import type { User } from "./user";

/** Like a Map, but iterating gives values. Its methods are bound, so that they work through a proxy. */
export class Collection<T> {
  readonly #byKey = new Map<string, T>();

  get size(): number {
    return this.#byKey.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator] = (): IterableIterator<T> => this.#byKey.values();
  values = (): IterableIterator<T> => this.#byKey.values();
  keys = (): IterableIterator<string> => this.#byKey.keys();
  entries = (): IterableIterator<[string, T]> => this.#byKey.entries();
  has = (key: string): boolean => this.#byKey.has(key);
  set = (key: string, value: T): unknown => this.#byKey.set(key, value);
  delete = (key: string): boolean => this.#byKey.delete(key);
  find = (test: (value: T) => unknown): T | undefined => this.contents.find(test);
  filter = (test: (value: T) => unknown): T[] => this.contents.filter(test);
  some = (test: (value: T) => unknown): boolean => this.contents.some(test);
  every = (test: (value: T) => unknown): boolean => this.contents.every(test);
  map = <Result>(transform: (value: T) => Result): Result[] => this.contents.map(transform);
  forEach = (visit: (value: T) => void): void => this.contents.forEach(visit);
  reduce = <Sum>(add: (sum: Sum, value: T) => Sum, initial: Sum): Sum => this.contents.reduce(add, initial);
  getName = (name: string): T | undefined => this.find((value) => Reflect.get(Object(value), "name") === name);

  get = (key: string | null | undefined, { strict = false } = {}): T | undefined => {
    const value = this.#byKey.get(key ?? "");
    if (strict && value === undefined) throw new Error(`"${key}" is not in the collection.`);
    return value;
  };
}

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  constructor(readonly documentName: string) {
    super();
  }

  /** The stored documents that failed to load. */
  get invalidDocumentIds(): Set<string> {
    const stored = (session.world[this.documentName] ?? []).map(({ _id }) => String(_id));
    return new Set(stored.filter((id) => !this.has(id)));
  }

  fromCompendium(document: Document, { keepId = false, clearOwnership = true } = {}): Data {
    const data = document.toObject();
    if (!keepId) delete data._id;
    if ("sort" in data) data.sort = 0;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [session.userId]: OWNERSHIP.OWNER };
    if (document.pack) data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    return data;
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: Data = {}): Promise<unknown> {
    const original = (await pack.getDocument(id)) ?? refuse(`${pack.collection} has no entry ${id}.`);
    const data = this.fromCompendium(original.clone(changes, { keepId: true }), options);
    return getDocumentClass(this.documentName).create(data, { ...options, fromCompendium: true });
  }
}

class Users extends WorldCollection<User> {
  get current(): User {
    return this.get(session.userId) ?? refuse("There is no game.user before the setup hook.");
  }

  get activeGM(): User | null {
    return this.find((user) => user.isGM && user.active) ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection<Scene> {
  /** The scene on this tab's board; none while the canvas is off. */
  viewed: Scene | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends WorldCollection<Combat> {
  /** The combats that are linked to the current scene or to no scene. */
  get combats(): Combat[] {
    return this.filter(({ _source: { scene } }) => scene === null || scene === scenes.current?.id);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const combats = new Combats("Combat");
export const users = new Users("User");
export const scenes = new Scenes("Scene");
export const actors = new WorldCollection<Actor>("Actor");
export const macros = new WorldCollection<Macro>("Macro");
export const messages = new WorldCollection<ChatMessage>("ChatMessage");

const namedCollections: WorldCollection[] = [users, scenes, actors, macros, messages, combats].map(
  // The cast widens the element type; each collection is only ever given its own kind of document.
  (collection) => collection as unknown as WorldCollection,
);

export const worldCollections: WorldCollection[] = Object.entries(DOCUMENT_TYPES)
  .filter(([, { inWorld }]) => inWorld)
  .map(([name]) => namedCollections.find(({ documentName }) => documentName === name) ?? new WorldCollection(name));

export function worldCollection(name: string): WorldCollection {
  return worldCollections.find(({ documentName }) => documentName === name) ?? refuse(`A ${name} needs a parent.`);
}
