import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../applications/application";
import { DataField } from "../data/fields";
import { worldCollection } from "../documents/collections";
import { getDocumentClass } from "./config";
import { Hooks } from "./hooks";
import { MESSAGE_MODES, MODE_OPTION } from "./message-modes";
import { generation, hasReached, session } from "./session";
import { refuse, refuseIfLate } from "./guards";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?: (value: unknown) => void;
}

export type Registration = SettingConfig & { namespace: string; key: string };

export interface Menu {
  name: string;
  label: string;
  hint?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

const registered = new Map<string, Registration>();
const menus = new Map<string, Menu>();

function registration(id: string): Registration {
  return registered.get(id) ?? refuse(`"${id}" is not a registered setting on V${generation}.`);
}

function storedSetting(id: string): Data | undefined {
  const user = registration(id).scope === "user" ? session.userId : null;
  return session.world.Setting?.find((source) => source.key === id && source.user === user);
}

function isClientScoped({ scope = "client" }: Registration): boolean {
  return scope === "client";
}

function cast(id: string, value: unknown): unknown {
  const { type, choices } = registration(id);
  if (type instanceof DataField) return type.clean(value, { strict: true, path: id });
  if (choices && !(String(value) in choices)) refuse(`${JSON.stringify(value)} is not a choice for "${id}".`);
  const primitive = [Boolean, Number, String].find((constructor) => constructor === type);
  return primitive && value !== undefined ? primitive(value) : value;
}

function read(id: string): unknown {
  const setting = registration(id);
  const json = isClientScoped(setting) ? localStorage.getItem(id) : storedSetting(id)?.value;
  return cast(id, typeof json === "string" ? JSON.parse(json) : structuredClone(setting.default));
}

/** Runs `onChange` for a stored setting that concerns this user. */
export function settingChanged(id: string, user: unknown): void {
  if (user === null || user === session.userId) registered.get(id)?.onChange?.(read(id));
}

export const settings = {
  settings: registered,
  menus,

  register(namespace: string, key: string, config: SettingConfig): void {
    refuseIfLate("interface", `the setting ${namespace}.${key}`);
    registered.set(`${namespace}.${key}`, { ...config, namespace, key });
  },

  registerMenu(namespace: string, key: string, menu: Menu): void {
    refuseIfLate("interface", `the menu ${namespace}.${key}`);
    if (!(menu.type?.prototype instanceof ApplicationV2))
      refuse(`The menu ${namespace}.${key} needs an ApplicationV2 subclass as its type.`);
    menus.set(`${namespace}.${key}`, menu);
  },

  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),

  async set(namespace: string, key: string, newValue: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const setting = registration(id);
    const value = JSON.stringify(cast(id, newValue));
    if (isClientScoped(setting)) {
      localStorage.setItem(id, value);
      setting.onChange?.(read(id));
      Hooks.callAll("clientSettingChanged", id, read(id));
      return read(id);
    }
    if (!hasReached("ready")) refuse(`"${id}" was set before the ready hook.`);
    const stored = worldCollection("Setting").get(String(storedSetting(id)?._id));
    const user = setting.scope === "user" ? session.userId : null;
    await (stored ? stored.update({ value }) : getDocumentClass("Setting").create({ key: id, value, user }));
    return read(id);
  },
};

export function applyTheme(): void {
  for (const theme of ["light", "dark"]) document.body.classList.toggle(`theme-${theme}`, read("core.theme") === theme);
}

export function registerCoreSettings(): void {
  const modes = Object.fromEntries(Object.entries(MESSAGE_MODES).map(([mode, { label }]) => [mode, label]));
  settings.register("core", MODE_OPTION, { type: String, choices: modes, default: Object.keys(modes)[0] });
  settings.register("core", "theme", {
    name: "Theme",
    config: true,
    choices: { dark: "Dark", light: "Light" },
    default: matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark",
    onChange: applyTheme,
  });
  settings.register("core", "noCanvas", {
    name: "Disable game canvas",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => location.reload(),
  });
}
