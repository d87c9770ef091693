import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

function textUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("\n");
}

const matches = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const english = JSON.parse(readFileSync("lang/en.json", "utf8"));
const manifest = JSON.parse(readFileSync("system.json", "utf8"));
const source = textUnder("src");
const templates = textUnder("templates");

test("every refusal has a message, and every such message is used", () => {
  const reasons = matches(source, /(?:\b(?:refuse|refusal|because)\(\s*"|"(?:FM\.)?Refusal\.)(\w+)"/g);
  expect(reasons).toEqual(Object.keys(english.FM.Refusal).sort());
});

test("every key that is written out in full has text", () => {
  const keys = [
    ...matches(source, /\blocalize(?:Count)?\(\s*"(?!FM\.|TYPES\.)([\w.]+)"/g),
    ...matches(source + templates, /"FM\.([\w.]+\w)"/g),
  ];
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !key.split(".").reduce((branch, name) => branch?.[name], english.FM))).toEqual([]);
});

test("every sub-type in the manifest has a name", () => {
  const namesOf = (types) =>
    Object.entries(types).flatMap(([document, each]) => Object.keys(each).map((type) => `${document}.${type}`));
  expect(namesOf(english.TYPES).sort()).toEqual(namesOf(manifest.documentTypes).sort());
});

function keysOf(branch, prefix = "") {
  return Object.entries(branch).flatMap(([name, value]) =>
    typeof value === "string" ? prefix + name : keysOf(value, `${prefix}${name}.`),
  );
}

/** Cards of a released format store these keys. */
const ON_OLD_CARDS = /^House\.quickConflict\.(held|tied|bought|failed)$/;

/** A key that is put together at run time counts only if the code also has each word that fills it in. */
test("no key is unused", () => {
  const code = source + templates + textUnder("tools/build");
  const words = new Set(code.match(/\w+/g));
  const written = matches(code, /["`](?:FM\.)?([A-Z]\w*\.(?:[\w.]|\$\{[^}]*\})*)["`]/g);
  const patterns = [...written, ...matches(code, /concat "FM\.([\w.]+)" \w/g).map((prefix) => `${prefix}\${}`)].map(
    (key) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "(\\w+)").replaceAll(".", "\\.")}(\\.(one|other|name|hint))?$`),
  );
  const isUsed = (key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1, -2)
        .every((word) => words.has(word) || /^\d+$/.test(word)),
    );
  const refusals = /^Refusal\./;
  const reworded = (key) => /^House\.\w+\.Words\./.test(key) && source.includes(`"${key.split(".Words.")[1]}"`);
  const keys = keysOf(english.FM).filter((key) => !ON_OLD_CARDS.test(key));
  expect(keys.filter((key) => !refusals.test(key) && !reworded(key) && !isUsed(key))).toEqual([]);
});
