import { asData, type Data, deepClone, isPlain } from "../../shared/objects";
import { refuse } from "../core/strict";

export interface Cleaning {
  /** A write refuses what loading would mend: unknown keys, and numbers that need rounding or clamping. */
  strict: boolean;
  path: string;
}

function invalid({ path }: Cleaning, value: unknown, reason: string): never {
  return refuse(`Invalid data: ${path} ${reason} (got ${typeof value === "number" ? value : JSON.stringify(value)}).`);
}

function inside({ strict, path }: Cleaning, key: string | number): Cleaning {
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

  clean(given: unknown, cleaning: Cleaning): unknown {
    const value = given === undefined ? this.getInitialValue() : given;
    if (value === undefined) return this.required ? invalid(cleaning, value, "is required") : undefined;
    const cleaned = value === null ? null : this.cast(value, cleaning);
    if (cleaned === null) return this.nullable ? null : invalid(cleaning, value, "may not be null");
    if (cleaned !== "" && !this.#isChoice(cleaned)) invalid(cleaning, value, "is not a valid choice");
    const { validate } = this.options;
    if (typeof validate === "function" && validate(cleaned) === false) invalid(cleaning, value, "fails its validator");
    return cleaned;
  }

  /** The live value, which shares nothing with the source. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  #isChoice(value: unknown): boolean {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return true;
    return Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
  }

  protected adopt<Field extends DataField>(field: Field, name: string): Field {
    if (field.parent) refuse(`The field "${name}" already belongs to another schema.`);
    return Object.assign(field, { name, parent: this });
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected abstract cast(value: unknown, cleaning: Cleaning): unknown;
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

  protected cast(value: unknown, cleaning: Cleaning): number | null {
    if (value === "" && this.nullable) return null;
    const number = Number(value);
    if (!Number.isFinite(number)) invalid(cleaning, value, "must be a number");
    if (this.positive && number <= 0) invalid(cleaning, value, "must be positive");
    const { min = -Infinity, max = Infinity } = this;
    const mended = Math.min(max, Math.max(min, this.integer ? Math.round(number) : number));
    if (cleaning.strict && mended !== number) {
      invalid(cleaning, value, `must be ${this.integer ? "an integer" : "a number"} from ${min} to ${max}`);
    }
    return mended;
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

  protected cast(value: unknown, cleaning: Cleaning): string | null {
    if (cleaning.strict && typeof value === "object") invalid(cleaning, value, "must be text");
    const text = this.trim === false ? String(value) : String(value).trim();
    if (text !== "" || this.#mayBeBlank) return text;
    return this.nullable ? null : invalid(cleaning, value, "may not be blank");
  }
}

export class HTMLField extends StringField {
  static override defaults = { required: true, blank: true };
}

export class DocumentIdField extends StringField {
  static override defaults = { required: true, blank: false, nullable: true };

  protected override cast(value: unknown, cleaning: Cleaning): string | null {
    const id = super.cast(typeof value === "object" && value && "id" in value ? value.id : value, cleaning);
    return id === null || /^[a-z\d]{16}$/i.test(id) ? id : invalid(cleaning, value, "must be a 16-character id");
  }
}

export class DocumentUUIDField extends StringField {
  static override defaults = { required: true, blank: false, nullable: true };
  declare type?: string;

  protected override cast(value: unknown, cleaning: Cleaning): string | null {
    const uuid = super.cast(value, cleaning);
    if (!uuid) return uuid;
    const type = uuid.match(/(?:^|\.)([A-Z]\w+)\.[A-Za-z\d]{16}$/)?.[1];
    return type && type === (this.type ?? type)
      ? uuid
      : invalid(cleaning, value, `must be a ${this.type ?? "document"} UUID`);
  }
}

export class ObjectField extends DataField {
  static override defaults = { required: true };

  protected override emptyValue(): unknown {
    return {};
  }

  protected cast(value: unknown, cleaning: Cleaning): Data {
    return isPlain(value) ? deepClone(value) : invalid(cleaning, value, "must be a plain object");
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override cast(value: unknown, cleaning: Cleaning): Data {
    const { validateKey } = this.options;
    const cleaned: Data = {};
    for (const [key, inner] of Object.entries(super.cast(value, cleaning))) {
      const accepted = typeof validateKey !== "function" || validateKey(key) !== false;
      if (accepted) cleaned[key] = this.element.clean(inner, inside(cleaning, key));
      else if (cleaning.strict) invalid(cleaning, key, "has an invalid key");
    }
    return cleaned;
  }

  override initialize(value: unknown): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.element.initialize(inner)]));
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: Data,
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.adopt(field, name);
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  protected override cast(value: unknown, cleaning: Cleaning): Data {
    if (!isPlain(value)) return invalid(cleaning, value, "must be a plain object");
    const unknown =
      cleaning.strict && Object.keys(value).find((key) => !(key in this.fields) && value[key] !== undefined);
    if (unknown) invalid(inside(cleaning, unknown), value[unknown], "is not in the schema");
    return this.#mapFields((field, name) => field.clean(value[name], inside(cleaning, name)));
  }

  override initialize(value: unknown): unknown {
    return isPlain(value) ? this.#mapFields((field, name) => field.initialize(value[name])) : value;
  }

  /** Every tab runs this for every write, so it builds no list of entries. */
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
    this.element = this.adopt(element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected cast(value: unknown, cleaning: Cleaning): unknown[] {
    // A form gives `list.0`, `list.1` and so on. Such an object replaces the whole array, so it may have no gaps.
    const fromForm = isPlain(value) && Object.keys(value).every((key, index) => key === String(index));
    const list = fromForm ? Object.values(asData(value)) : value instanceof Set ? [...value] : value;
    if (!Array.isArray(list)) return invalid(cleaning, value, "must be a whole array");
    return list.map((inner, index) => this.element.clean(inner, inside(cleaning, index)));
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
