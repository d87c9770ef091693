// What our templates, styles, selectors and manifest ask of Foundry.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { compile } from "sass";
import type { ScriptNames } from "./script-names";
import { Uses } from "./uses";

/** Text, by the path of its file. */
export type Texts = Record<string, string>;

/** The printed page is in a frame of its own, with none of Foundry's markup or styles. */
const PRINTED = /\bprint\b/;
const HANDLEBARS_OWN = new Set(["inline", "if", "unless", "each", "with", "lookup"]);
/** In a template these are always Foundry's helpers, even where the view has a value of that name. */
const FOUNDRY_HELPERS = new Set(
  "checked concat disabled editor filePicker formField formGroup formInput ifThen localize object timeSince".split(" "),
);

function textsIn(root: string, folder: string, pattern: RegExp, read: (file: string) => string): Texts {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map(
    (name) => `${folder}/${name.replaceAll("\\", "/")}`,
  );
  return Object.fromEntries(names.filter((name) => pattern.test(name)).map((name) => [name, read(join(root, name))]));
}

export const templatesOf = (root: string) => textsIn(root, "templates", /\.hbs$/, (file) => readFileSync(file, "utf8"));
export const stylesOf = (root: string) => textsIn(root, "styles", /\/[^_/][^/]*\.scss$/, (file) => compile(file).css);

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
const attributeOf = (key: string) => `data-${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export function helperNames(templates: Texts): Uses {
  const helpers = new Uses();
  for (const [file, text] of Object.entries(templates)) {
    JSON.stringify(Handlebars.parse(text), (_key, node) => {
      const name = node?.path?.original;
      const isHelper = node?.params?.length > 0 || node?.hash || FOUNDRY_HELPERS.has(name);
      if (name && isHelper && !HANDLEBARS_OWN.has(name)) helpers.add(name, file);
      return node;
    });
  }
  return helpers;
}

/** Classes, ids and custom elements that are not `fm-`, and attributes that only one side of our own code handles. */
export function markupNames(templates: Texts, styles: Texts, script: ScriptNames): Uses {
  const names = new Uses();
  const written = new Uses();
  const read = new Uses();
  const add = (uses: Uses, found: string[], file: string) => {
    for (const name of found) if (!PRINTED.test(file) && !/^([.#]|--)?fm(-|$)/.test(name)) uses.add(name, file);
  };
  const addActions = (text: string, file: string) => {
    const actions = all(text, /data-action="?(\w+)/g).filter((action) => !script.actions.has(action));
    add(
      names,
      actions.map((action) => `[data-action=${action}]`),
      file,
    );
  };
  const addSelector = (selector: string, file: string) => {
    add(names, all(selector.replace(/\[.*?]/g, ""), /[.#][a-z][\w-]*|(?<![\w.#:-])[a-z]+(?:-[a-z]+)+/gi), file);
    add(read, all(selector, /\[(data-(?!action)[\w-]+)/g), file);
    addActions(selector, file);
  };

  for (const [selector, file] of script.selectors) addSelector(selector, file);
  for (const [key, file] of script.dataRead) add(read, [attributeOf(key)], file);
  for (const [key, file] of script.dataWritten) add(written, [attributeOf(key)], file);
  for (const [file, css] of Object.entries(styles)) {
    for (const selector of all(css, /(?<=^|[{};])\s*([^@{};\s][^{};]*)\{/g)) addSelector(selector, file);
    add(
      names,
      all(css, /var\((--[\w-]+)/g).filter((name) => !css.includes(`${name}:`)),
      file,
    );
  }
  for (const [file, text] of Object.entries(templates)) {
    const html = text.replace(/{{.*?}}+/gs, (tag) => (/^{{[#/!]|^{{else/.test(tag) ? " " : "fm"));
    const classes = all(html, /\sclass="([^"]*)"/g).flatMap((list) => all(list, /\S+/g));
    add(names, [...classes.map((name) => `.${name}`), ...all(html, /<([a-z]+-[a-z-]+)/g)], file);
    add(written, all(html, /\s(data-[a-z-]+)/g), file);
    addActions(html, file);
  }
  for (const [one, other] of [
    [written, read],
    [read, written],
  ]) {
    for (const [name, file] of one) if (!other.has(name)) names.add(`[${name}]`, file);
  }
  return names;
}

/** Each key, and the keys one level below it. Those below `documentTypes` are the names of documents. */
export function manifestNames(manifest: object): Uses {
  const names = new Uses();
  for (const [key, value] of Object.entries(manifest)) {
    const inner = [value].flat().flatMap((each) => (typeof each === "object" ? Object.keys(each) : []));
    for (const name of inner.length > 0 ? inner.map((each) => `${key}.${each}`) : [key]) names.add(name, "system.json");
  }
  for (const type of Object.values(manifest.documentTypes ?? {}).flatMap(Object.values)) {
    for (const key of Object.keys(type)) names.add(key, "system.json");
  }
  return names;
}
