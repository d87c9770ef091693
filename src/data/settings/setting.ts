import type { JsonObject } from "../json";
import { SYSTEM_ID } from "../system";

interface SettingStore {
  settings: Map<string, { config?: boolean }>;
  register(namespace: string, key: string, config: JsonObject): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

// Foundry's types want every key declared globally, and know none of V14's. Setting carries the type instead.
const store = (): SettingStore => game.settings as unknown as SettingStore;

export function readSetting(namespace: string, key: string): unknown {
  return store().get(namespace, key);
}

interface SettingOptions {
  /** Whether it shows in Foundry's settings window, as `FM.Setting.<key>.name` and `.hint`. */
  listed?: boolean;
  /** Other language keys for its name and hint. */
  labels?: { name: string; hint: string };
  /** A world's setting is the same for everyone, and only a GM can change it. A client's is kept by one browser. */
  scope?: "world" | "client";
}

const worldKeys: string[] = [];

/** Takes the system's world settings out of Foundry's settings window. */
export function unlistSettings(): void {
  for (const key of worldKeys) Object.assign(store().settings.get(`${SYSTEM_ID}.${key}`) ?? {}, { config: false });
}

export class Setting<Value extends NonNullable<unknown>> {
  readonly #listeners: (() => void)[] = [];
  /** Foundry searches for a world setting, and parses it, on every read. */
  #cached: Value | undefined;

  constructor(
    private readonly key: string,
    private readonly initial: Value,
    private readonly options: SettingOptions = {},
  ) {}

  /** For a migration, which knows settings only by their keys. */
  static async store(key: string, value: unknown): Promise<void> {
    await store().set(SYSTEM_ID, key, value);
  }

  /** For a migration: every world setting of this system, by key. */
  static worldValues(): JsonObject {
    return Object.fromEntries(worldKeys.map((key) => [key, readSetting(SYSTEM_ID, key)]));
  }

  register(): void {
    const { listed = false, scope = "world" } = this.options;
    const { labels = { name: `FM.Setting.${this.key}.name`, hint: `FM.Setting.${this.key}.hint` } } = this.options;
    store().register(SYSTEM_ID, this.key, {
      ...(listed && labels),
      scope,
      config: listed,
      type: this.initial.constructor,
      default: this.initial,
      onChange: () => {
        this.#cached = undefined;
        this.#listeners.forEach((listener) => listener());
      },
    });
    if (scope === "world") worldKeys.push(this.key);
  }

  get(): Value {
    if (this.#cached !== undefined) return this.#cached;
    // Foundry gives a setting back as the type that it was registered with.
    const stored = readSetting(SYSTEM_ID, this.key) as Value;
    // A value in another format may lack keys, and the interface reads it before it is migrated.
    const value = typeof stored === "object" ? Object.assign({}, this.initial, stored) : stored;
    // Another tab of this browser can change a client setting with no `onChange` here.
    if (game.ready && this.options.scope !== "client") this.#cached = value;
    return value;
  }

  async set(value: Value): Promise<void> {
    await Setting.store(this.key, value);
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }
}
