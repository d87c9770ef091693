import { applyChanges, type Data, expandObject, getProperty } from "../../shared/objects";
import type { PackageManifest } from "../../shared/protocol";
import { activeModules, hasReached, session } from "./session";
import { refuse } from "./guards";

const translations: Data = {};

export const i18n = {
  lang: "en",
  translations,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",

  localize(key: string): string {
    if (!hasReached("i18nInit")) refuse(`"${key}" was localized before the i18nInit hook.`);
    const text = getProperty(translations, String(key));
    return typeof text === "string" ? text : refuse(`Missing language key "${key}".`);
  },

  format(key: string, values: Data = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      return values[name] === undefined ? refuse(`"${key}" needs a value for {${name}}.`) : String(values[name]);
    });
  },

  getListFormatter: (options: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat(i18n.lang, options),
};

/** For places that take either a key or finished text. Anything shaped like a key must exist. */
export function localizeLabel(label: string): string {
  return i18n.has(label) || /^[A-Z][A-Z\d_]+(\.[\w-]+)+$/.test(label) ? i18n.localize(label) : label;
}

function languageURLs(folder: string, { id, languages = [] }: PackageManifest): string[] {
  return languages
    .filter(({ lang }) => lang === i18n.lang)
    .filter(({ system }) => !system || system === session.manifest.id)
    .filter(({ module }) => !module || activeModules().some((active) => active.id === module))
    .map(({ path }) => `${folder}/${id}/${path}`);
}

/** A module's translations are merged last, so they override the system's. */
export async function loadLanguage(): Promise<void> {
  const urls = [
    ...languageURLs("systems", session.manifest),
    ...activeModules().flatMap((module) => languageURLs("modules", module)),
  ];
  for (const url of urls) {
    const response = await fetch(url);
    applyChanges(translations, expandObject(await response.json()));
  }
}
