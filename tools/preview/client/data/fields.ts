import { asData, type Data, deepClone, isPlainObject } from "../../shared/objects";
import { refuse } from "../core/guards";

export interface CleanContext {
  /** True for a write: unknown keys, and numbers that need rounding or clamping, throw instead of being corrected. */
  strict: boolean;
  path: string;
}

function invalid({ path }: CleanContext, value: unknown, reason: string): never {
  return refuse(`Invalid data: ${path} ${reason} (got ${typeof value === "number" ? value : JSON.stringify(value)}).`);
}

function childContext({ strict, path }: CleanContext, key: string | number): CleanContext {
  return { strict, path: `${path}.${key}` };
}

export abstract class DataField {
  static defaults: Data = {};
  name?: string;
  parent?: DataField;
  required = false;
  nullable = false;
  label = "";
  hint = "";
  initial: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);

  constructor(readonly options: Data = {}) {
    Object.assign(this, new.target.defaults, options);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(): unknown {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial({}) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  clean(given: unknown, context: CleanContext): unknown {
    const value = given === undefined ? this.getInitialValue() : given;
    if (value === undefined) return this.required ? invalid(context, value, "is required") : undefined;
    const cleaned = value === null ? null : this.cast(value, context);
    if (cleaned === null) return this.nullable ? null : invalid(context, value, "may not be null");
    if (cleaned !== "" && !this.#isChoice(cleaned)) invalid(context, value, "is not a valid choice");
    const { validate } = this.options;
    if (typeof validate === "function" && validate(cleaned) === false) invalid(context, value, "fails its validator");
    return cleaned;
  }

  /** The value that a model exposes. It is a copy, so changing it leaves the source alone. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  #isChoice(value: unknown): boolean {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return true;
    return Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
  }

  protected setParentOf<Field extends DataField>(field: Field, name: string): Field {
    if (field.parent) refuse(`The field "${name}" already belongs to another schema.`);
    return Object.assign(field, { name, parent: this });
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected abstract cast(value: unknown, context: CleanContext): unknown;
}

export class BooleanField extends DataField {
  static override defaults = { required: true, initial: false };

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class NumberField extends DataField {
  static override defaults = { nullable: true };
  declare min?: number;
  declare max?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  protected cast(value: unknown, context: CleanContext): number | null {
    if (value === "" && this.nullable) return null;
    const number = Number(value);
    if (!Number.isFinite(number)) invalid(context, value, "must be a number");
    if (this.positive && number <= 0) invalid(context, value, "must be positive");
    const { min = -Infinity, max = Infinity } = this;
    const clamped = Math.min(max, Math.max(min, this.integer ? Math.round(number) : number));
    if (context.strict && clamped !== number) {
      invalid(context, value, `must be ${this.integer ? "an integer" : "a number"} from ${min} to ${max}`);
    }
    return clamped;
  }
}

export class StringField extends DataField {
  declare blank?: boolean;
  declare trim?: boolean;

  get #mayBeBlank(): boolean {
    return this.blank ?? !this.choices;
  }

  protected override emptyValue(): unknown {
    return this.#mayBeBlank ? "" : undefined;
  }

  protected cast(value: unknown, context: CleanContext): string | null {
    if (context.strict && typeof value === "object") invalid(context, value, "must be text");
    const text = this.trim === false ? String(value) : String(value).trim();
    if (text !== "" || this.#mayBeBlank) return text;
    return this.nullable ? null : invalid(context, value, "may not be blank");
  }
}

export class HTMLField extends StringField {
  static override defaults = { required: true, blank: true };
}

export class DocumentIdField extends StringField {
  static override defaults = { required: true, blank: false, nullable: true };

  protected override cast(value: unknown, context: CleanContext): string | null {
    const id = super.cast(typeof value === "object" && value && "id" in value ? value.id : value, context);
    return id === null || /^[a-z\d]{16}$/i.test(id) ? id : invalid(context, value, "must be a 16-character id");
  }
}

export class DocumentUUIDField extends StringField {
  static override defaults = { required: true, blank: false, nullable: true };
  declare type?: string;

  protected override cast(value: unknown, context: CleanContext): string | null {
    const uuid = super.cast(value, context);
    if (!uuid) return uuid;
    const type = uuid.match(/(?:^|\.)([A-Z]\w+)\.[A-Za-z\d]{16}$/)?.[1];
    return type && type === (this.type ?? type)
      ? uuid
      : invalid(context, value, `must be a ${this.type ?? "document"} UUID`);
  }
}

export class ObjectField extends DataField {
  static override defaults = { required: true };

  protected override emptyValue(): unknown {
    return {};
  }

  protected cast(value: unknown, context: CleanContext): Data {
    return isPlainObject(value) ? deepClone(value) : invalid(context, value, "must be a plain object");
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = this.setParentOf(element, "element");
  }

  protected override cast(value: unknown, context: CleanContext): Data {
    const { validateKey } = this.options;
    const cleaned: Data = {};
    for (const [key, inner] of Object.entries(super.cast(value, context))) {
      const accepted = typeof validateKey !== "function" || validateKey(key) !== false;
      if (accepted) cleaned[key] = this.element.clean(inner, childContext(context, key));
      else if (context.strict) invalid(context, key, "has an invalid key");
    }
    return cleaned;
  }

  override initialize(value: unknown): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.element.initialize(inner)]));
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: Data,
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.setParentOf(field, name);
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  protected override cast(value: unknown, context: CleanContext): Data {
    if (!isPlainObject(value)) return invalid(context, value, "must be a plain object");
    const unknownKey =
      context.strict && Object.keys(value).find((key) => !(key in this.fields) && value[key] !== undefined);
    if (unknownKey) invalid(childContext(context, unknownKey), value[unknownKey], "is not in the schema");
    return this.#mapFields((field, name) => field.clean(value[name], childContext(context, name)));
  }

  override initialize(value: unknown): unknown {
    return isPlainObject(value) ? this.#mapFields((field, name) => field.initialize(value[name])) : value;
  }

  /** Avoids `Object.entries` for speed: every tab runs this for every write. */
  #mapFields(valueOf: (field: DataField, name: string) => unknown): Data {
    const values: Data = {};
    for (const name in this.fields) {
      const field = this.fields[name];
      if (field) values[name] = valueOf(field, name);
    }
    return values;
  }
}

export class ArrayField extends DataField {
  static override defaults = { required: true };
  readonly element: DataField;

  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = this.setParentOf(element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected cast(value: unknown, context: CleanContext): unknown[] {
    // A form gives `list.0`, `list.1` and so on. Such an object replaces the whole array, so it may have no gaps.
    const fromForm = isPlainObject(value) && Object.keys(value).every((key, index) => key === String(index));
    let list = value;
    if (fromForm) list = Object.values(asData(value));
    if (value instanceof Set) list = [...value];
    if (!Array.isArray(list)) return invalid(context, value, "must be a whole array");
    return list.map((inner, index) => this.element.clean(inner, childContext(context, index)));
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    const list = super.initialize(value);
    return Array.isArray(list) ? new Set(list) : list;
  }
}
