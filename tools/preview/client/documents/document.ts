import { documentType } from "../../shared/document-types";
import { asData, asDataArray, type Data, getProperty } from "../../shared/objects";
import type { Action } from "../../shared/protocol";
import { subTypesOf } from "../../shared/sub-types";
import { OWNERSHIP } from "../../shared/users";
import { joinUuid } from "../../shared/uuid";
import type { ApplicationV2 } from "../applications/application";
import { sheetFor } from "../applications/sheet-registry";
import { documentConfig, getDocumentClass } from "../core/config";
import { activeModules, generation, session } from "../core/session";
import { refuse } from "../core/guards";
import { normalizeChanges, Operator, randomID } from "../core/utils";
import { type ConstructionContext, DataModel, type Lifecycle, TypeDataModel } from "../data/model";
import { Collection, users } from "./collections";
import { packLevel } from "./compendium";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./operations";
import type { User } from "./user";

function checkFlagScope(scope: string): void {
  const scopes = ["core", "world", session.manifest.id, ...activeModules().map(({ id }) => id)];
  if (!scopes.includes(scope)) refuse(`The flag scope "${scope}" is not valid or not currently active.`);
}

export class Document extends DataModel implements Lifecycle {
  static documentName = "";
  /** Schema fields that the class exposes through a getter, so `_initialize` must not assign them. */
  static getterFields: string[] = [];

  declare ["constructor"]: typeof Document;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare readonly collections: Record<string, Collection<Document>>;
  declare _id: string | null;
  declare name: string;
  declare img?: string;
  declare type?: string;
  declare system?: TypeDataModel | Data;
  declare flags: Data;
  declare ownership?: Record<string, number>;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return subTypesOf(this.documentName, session.manifest, session.modules);
  }

  /** Its sub-type belongs to a module that is not active. Foundry keeps such data, and makes no document of it. */
  static isUnavailable({ type }: Data): boolean {
    return String(type).includes(".") && !this.TYPES.includes(String(type));
  }

  static modelFor(type: unknown): typeof TypeDataModel | undefined {
    return documentConfig(this.documentName).dataModels[String(type)];
  }

  static override cleanSource(data: Data, strict: boolean): Data {
    const source = super.cleanSource(data, strict);
    if ("system" in source) {
      if (!this.TYPES.includes(String(source.type))) {
        refuse(`The ${this.documentName} sub-type "${String(source.type)}" is not in the manifest's documentTypes.`);
      }
      source.system = this.modelFor(source.type)?.cleanSource(asData(source.system), strict) ?? source.system;
    }
    for (const name of documentType(this.documentName).embeds) {
      const { collection } = documentType(name);
      source[collection] = asDataArray(source[collection]).map((child) =>
        !strict && getDocumentClass(name).isUnavailable(child)
          ? child
          : getDocumentClass(name).cleanSource({ ...child, _id: child._id ?? randomID() }, strict),
      );
    }
    return source;
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  protected override _configure({ pack }: ConstructionContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: {} },
    });
  }

  protected override _initialize(): void {
    const { embeds } = documentType(this.documentName);
    const skipped = [...this.constructor.getterFields, ...embeds.map((name) => documentType(name).collection)];
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (!skipped.includes(name)) Reflect.set(this, name, field.initialize(this._source[name]));
    }
    const Model = this.constructor.modelFor(this.type);
    if (Model) this.system = new Model(asData(this._source.system), { parent: this, strict: false });
    for (const name of embeds) syncEmbedded(this, name);
    this.prepareData();
  }

  reset(): void {
    this._initialize();
  }

  /** Rebuilds this document from stored data. The object stays the same; its `system` does not. */
  reload(stored: Data): void {
    this._source = this._initializeSource(stored, { strict: false });
    this._initialize();
  }

  override sourceAfter(changes: Data): Data {
    const Model = this.constructor.modelFor(this.type);
    const migrated = Model && changes.system ? { system: Model.migrated(asData(changes.system)) } : {};
    return super.sourceAfter({ ...changes, ...migrated });
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    return joinUuid(this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id);
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get sheet(): ApplicationV2 | null {
    return sheetFor(this);
  }

  getUserLevel(user: User = users.current): number {
    if (this.pack) return packLevel(this.pack, user);
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id ?? ""] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const owns = this.testUserPermission(user, "OWNER");
    const attempt = { userId: user.id ?? "", source: this._source, changes, embedded: this.isEmbedded, owns };
    return user.isGM || documentType(this.documentName)[action](attempt);
  }

  get isOwner(): boolean {
    return this.testUserPermission(users.current, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(users.current, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(users.current, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await this.constructor.deleteDocuments([this.id ?? ""], { ...operation, parent, pack }))[0];
  }

  /** Throws on invalid data rather than correcting it. The document keeps its id, ownership, folder and sort order. */
  async importFromJSON(json: string): Promise<this> {
    const { _id, _stats, ownership, folder, sort, ...source } = new this.constructor(JSON.parse(json)).toObject();
    const embeds = documentType(this.documentName).embeds.map((name) => [name, documentType(name).collection] as const);
    const own = Object.entries(source).filter(([key]) => !embeds.some(([, collection]) => collection === key));
    await this.update(Object.fromEntries(own.map(([key, value]) => [key, new Operator("==", value)])));
    for (const [name, collection] of embeds) {
      await this.deleteEmbeddedDocuments(name, [...this.getEmbeddedCollection(name).keys()]);
      await this.createEmbeddedDocuments(name, asDataArray(source[collection]), { keepId: true });
    }
    return this;
  }

  clone(changes: Data = {}, { keepId = false } = {}): Document {
    const source = { ...this.sourceAfter(normalizeChanges(changes)), _id: keepId ? this.id : null };
    return new this.constructor(source, { parent: this.parent, pack: this.pack });
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    return this.collections[documentType(name).collection] ?? refuse(`A ${this.documentName} holds no ${name}.`);
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: string, data: Data[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    if (generation >= 14) return this.setFlag(scope, key, new Operator("-="));
    return this.setFlag(scope, key.replace(/[^.]+$/, "-=$&"), null);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {}
  prepareDerivedData(): void {}

  async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    modelOf(this)?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    modelOf(this)?._onDelete(options, userId);
  }
}

function modelOf({ system }: Document): Lifecycle | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

/** Rebuilds an embedded collection from the parent's source. Documents that still exist keep their identity. */
function syncEmbedded(parent: Document, documentName: string): void {
  const key = documentType(documentName).collection;
  parent.collections[key] ??= new Collection();
  const collection = parent.collections[key];
  Object.defineProperty(parent, key, { value: collection });
  const sources = new Map(asDataArray(parent._source[key]).map((source) => [String(source._id), source]));
  for (const id of [...collection.keys()]) if (!sources.has(id)) collection.delete(id);
  for (const [id, source] of sources) {
    const child = collection.get(id);
    if (child) child.reload(source);
    else if (!getDocumentClass(documentName).isUnavailable(source))
      collection.set(id, new (getDocumentClass(documentName))(source, { parent, strict: false }));
  }
}
