import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkedList } from "../../src/house-rules/skill-lists/checking";
import { ListDraft } from "../../src/house-rules/skill-lists/editor-draft";
import { fileText, listInFile } from "../../src/house-rules/skill-lists/file";
import { SHIPPED, SHIPPED_LISTS } from "../../src/house-rules/skill-lists/shipped";
import { longList, PAIR, usualName, worded } from "./skill-list-samples";

const imported = (contents) => listInFile(new Blob([contents]), usualName);
const withSkill = (skill) => JSON.stringify({ skills: [...PAIR, skill] });

test.each(SHIPPED_LISTS)("%s reads back from its file, however Windows saves it", async (name) => {
  const text = fileText([...SHIPPED[name], { key: "ownOdd", name: 'Épée "剣"' }], usualName);
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const expected = { skills: [...checkedList(SHIPPED[name]).skills, { key: "ownOdd", name: 'Épée "剣"' }] };
  for (const saved of [text, windows, Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()])
    expect(await imported(saved)).toEqual(expected);
});

test("100 skills are taken", async () =>
  expect((await imported(JSON.stringify(longList(100)))).skills).toHaveLength(100));

test.each([
  [/has 101 skills, and the limit is 100/, JSON.stringify(longList(101))],
  [/no skills/, ""],
  [/not valid JSON: ./, '{"skills": ['],
  [/no list called "skills"/, '{"name": "Kit"}'],
  [/Save it as UTF-8/, Buffer.from(withSkill("Épée"), "latin1")],
  [/larger than 1000 kB/, " ".repeat(1_000_001)],
  [/Skill 3 is neither/, withSkill(4)],
  [/Skill 3 has an unknown field, "defend"/, withSkill({ name: "Dodge", defend: ["grit"] })],
  [/In skill 3, "name" must be text/, withSkill({ name: 4 })],
  [/"attacks" cannot be "weird". The choices are: grit, resolve/, withSkill({ name: "Hex", attacks: ["weird"] })],
  [/"from" cannot be "magic"/, withSkill({ name: "Hex", from: "magic" })],
  [/cannot have the key "__proto__"/, withSkill({ key: "__proto__", name: "Hex" })],
  [/Skill 2 has the key "lore"/, JSON.stringify([{ key: "lore" }, { key: "lore" }])],
  [/Field Manual's "lore", so it cannot borrow/, withSkill({ name: "Lore", from: "occult" })],
  [/Skill 3 needs a name/, withSkill({ name: " \u200b" })],
])("a file is refused with the cause: %s", async (cause, contents) =>
  expect(worded((await imported(contents)).flaw)).toMatch(cause),
);

test.each([
  [/skill 3 is longer than 40/, withSkill("x".repeat(41))],
  [/Only one skill can be called BODY/, withSkill("BODY")],
  [/two skills must feed Grit, not 3/, withSkill({ name: "Legs", feeds: "Grit" })],
  [/must attack Grit/, JSON.stringify([{ ...PAIR[0], attacks: [] }, PAIR[1]])],
  [/must defend Resolve/, JSON.stringify([PAIR[0], { ...PAIR[1], defends: null }])],
])("an unfinished list opens, and the editor says what it lacks: %s", async (cause, contents) =>
  expect(worded(new ListDraft((await imported(contents)).skills, usualName).flaws[0])).toMatch(cause),
);

test.each([
  "Sail\nHaggle\nÉpée\n",
  "\ufeffSail\r\n\r\nHaggle\r\nÉpée",
  "Sail, Haggle; Épée",
  "- Sail\n* Haggle\n• Épée",
  "1. Sail\n2) Haggle\n3. Épée",
  '"Sail",\n"Haggle",\n"Épée"',
  '["Sail", "Haggle", "Épée"]',
])("plain names open in the editor: %j", async (contents) =>
  expect((await imported(contents)).skills.map(({ name }) => name)).toEqual(["Sail", "Haggle", "Épée"]),
);

test("so does the manual's example", async () => {
  const [, example] = readFileSync("docs/house-rules.md", "utf8").match(/```json\n([^`]*)```/);
  expect((await imported(example)).skills).toHaveLength(JSON.parse(example).length);
});
