import { applyChanges, asData, type Data, deepClone, isPlainObject } from "../../shared/objects";
import { diffObject } from "../core/diff";
import { i18n } from "../core/i18n";
import { refuse } from "../core/guards";
import { normalizeChanges } from "../core/utils";
import { type DataField, SchemaField } from "./fields";

export interface ConstructionContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** False for stored data, which is corrected where it can be. */
  strict?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Subclasses must `declare` their fields: a class field is initialized after this constructor, and would overwrite the data. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare readonly parent: DataModel | null;
  declare _source: Data;
  declare ["constructor"]: typeof DataModel;

  constructor(data: Data = {}, context: ConstructionContext = {}) {
    Object.defineProperties(this, {
      parent: { value: context.parent ?? null },
      _source: { value: this._initializeSource(data, context), writable: true },
    });
    this._configure?.(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    return refuse(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrated(data: Data): Data {
    const migrated: unknown = this.migrateData(deepClone(data));
    return isPlainObject(migrated) ? migrated : refuse(`${this.name}.migrateData must return the data.`);
  }

  static cleanSource(data: Data, strict: boolean): Data {
    return asData(this.schema.clean(this.migrated(data), { strict, path: this.name }));
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  /** Runs for a whole document as it is built or loaded, and never for an update. */
  protected _initializeSource(data: Data, { strict = true }: ConstructionContext = {}): Data {
    return this.constructor.cleanSource(data, strict);
  }

  protected _configure?(context: ConstructionContext): void;

  protected _initialize(): void {
    Object.assign(this, this.schema.initialize(this._source));
  }

  /** The source as it would be after these changes, which must be expanded already. */
  sourceAfter(changes: Data): Data {
    const merged = applyChanges(deepClone(this._source), this.constructor.migrated(changes));
    return this.constructor.cleanSource(merged, true);
  }

  updateSource(changes: Data = {}): Data {
    const before = this._source;
    this._source = this.sourceAfter(normalizeChanges(changes));
    this._initialize();
    return diffObject(before, this._source);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const live = Object.keys(this.schema.fields).map((name) => {
      const value: unknown = Reflect.get(this, name);
      return [name, value instanceof DataModel ? value.toObject(false) : deepClone(value)];
    });
    return Object.fromEntries(live);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The methods that a system's model may override. `TypeDataModel` defines them all, so that `super` calls work. */
export interface Lifecycle {
  prepareBaseData(): void;
  prepareDerivedData(): void;
  _preCreate(data: Data, options: Data, user: unknown): Promise<unknown>;
  _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown>;
  _preDelete(options: Data, user: unknown): Promise<unknown>;
  _onCreate(data: Data, options: Data, userId: string): void;
  _onUpdate(changes: Data, options: Data, userId: string): void;
  _onDelete(options: Data, userId: string): void;
}

export class TypeDataModel extends DataModel implements Lifecycle {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(): Promise<void> {}
  async _preUpdate(): Promise<void> {}
  async _preDelete(): Promise<void> {}
  _onCreate(): void {}
  _onUpdate(): void {}
  _onDelete(): void {}

  override updateSource(changes: Data = {}): Data {
    const changed = super.updateSource(changes);
    if (this.parent) this.parent._source.system = this._source;
    return changed;
  }
}

/** Gives each field the label and hint at `<prefix>.FIELDS.<path>`. */
export function localizeModel(model: typeof DataModel): void {
  const visit = (field: DataField): void => {
    for (const prefix of model.LOCALIZATION_PREFIXES) {
      const key = `${prefix}.FIELDS.${field.fieldPath}`;
      if (i18n.has(`${key}.label`)) field.label = i18n.localize(`${key}.label`);
      if (i18n.has(`${key}.hint`)) field.hint = i18n.localize(`${key}.hint`);
    }
    if (field instanceof SchemaField) Object.values(field.fields).forEach(visit);
  };
  visit(model.schema);
}
