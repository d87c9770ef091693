// The module's files agree with each other, and the system's hold nothing of it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CARD_TYPES } from "../../modules/d20/src/rules/cards";
import { filesIn } from "../../tools/build/files";
import { manifest as system, ROOT } from "../../tools/build/project";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const textOf = (...folders) =>
  folders.flatMap((folder) => filesIn(join(ROOT, folder)).map((file) => read(`${folder}/${file}`))).join("\n");
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

const source = textOf("modules/d20/src", "modules/d20/templates");
const manifest = JSON.parse(read("modules/d20/module.json"));
const { FM, TYPES } = JSON.parse(read("modules/d20/lang/en.json"));

test("the system's sources do not mention the d20 game", () => {
  const files = ["src", "lang", "templates", "styles", "packs"].flatMap((folder) =>
    filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`),
  );
  expect(files.length).toBeGreaterThan(500);
  expect([...files, "system.json"].filter((file) => /d20\b|\bvitality|\bmana\b/i.test(read(file)))).toEqual([]);
});

test("every member of the toolkit and every partial that the module uses is documented", () => {
  const docs = read("docs/dev/writing-a-rule.md") + read("docs/dev/writing-a-game.md");
  const members = found(source, /(?:toolkit\(\)|\bengine)\s*\.(\w+)/g);
  const partials = found(source, /{{> (fm-[\w-]+)/g);
  expect(members.length).toBeGreaterThan(20);
  expect([...members, ...partials].filter((name) => !new RegExp(`\`(new )?${name}[\`(]`).test(docs))).toEqual([]);
});

test("every word that the source names is in the language file", () => {
  const keys = [
    ...found(source, /\bsay(?:Count)?\("([\w.]+)"/g),
    ...found(source, /"FM\.D20\.([\w.]+)"/g),
    ...found(source, /\blabel\("(\w+)"/g).map((key) => `Field.${key}`),
  ];
  expect(keys.length).toBeGreaterThan(150);
  expect(keys.filter((key) => key.split(".").reduce((words, part) => words?.[part], FM.D20) === undefined)).toEqual([]);
});

test("every refusal has its words, and all of those are used", () => {
  const reasons = Object.keys(FM.Refusal.d20);
  expect(found(source, /(?<!engine\.)\brefuse\(\s*"(\w+)"/g).filter((reason) => !reasons.includes(reason))).toEqual([]);
  expect(reasons.filter((reason) => !source.includes(`"${reason}"`))).toEqual([]);
});

test("the manifest declares each sub-type, and goes with this version of the system", () => {
  expect(Object.keys(manifest.documentTypes.ChatMessage)).toEqual(CARD_TYPES);
  for (const [name, types] of Object.entries(manifest.documentTypes))
    expect(Object.keys(TYPES[name][manifest.id])).toEqual(Object.keys(types));
  expect([manifest.version, manifest.compatibility]).toEqual([system.version, system.compatibility]);
});
