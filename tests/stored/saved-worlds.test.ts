import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DOCUMENT_TYPES } from "../../tools/preview/shared/document-types";
import { FORMAT_TABLE, isReleased } from "../../tools/saved-worlds";
import { FORMAT_KEY, FORMATS, savedWorld, settingIn } from "../worlds/saved";

const ADVICE = "Play it in tests/worlds/evening.spec.ts, then run: npm run save-world";
const world = savedWorld();

function everyDocument(name, list = []) {
  const inside = (source) =>
    DOCUMENT_TYPES[name].embeds.flatMap((child) => everyDocument(child, source[DOCUMENT_TYPES[child].collection]));
  return list.flatMap((source) => [{ name, source }, ...inside(source)]);
}

const documents = Object.entries(world).flatMap(([name, list]) => everyDocument(name, list));
const missing = (wanted, found) => wanted.filter((each) => !found.includes(each));

test("each format has its saved world, and its row in the docs", () => {
  const page = readFileSync(FORMAT_TABLE, "utf8");
  for (const format of FORMATS) {
    expect(settingIn(savedWorld(format), FORMAT_KEY).value).toBe(String(format));
    expect(page).toContain(`\n| ${format} |`);
  }
});

test("every sub-type in the manifest has an example", () => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const wanted = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `${name} ${type}`),
  );
  expect(
    missing(
      wanted,
      documents.map(({ name, source }) => `${name} ${source.type}`),
    ),
    ADVICE,
  ).toEqual([]);
});

test("so has every type of document that a world can hold", () => {
  expect(
    missing(
      Object.keys(DOCUMENT_TYPES),
      documents.map(({ name }) => name),
    ),
    ADVICE,
  ).toEqual(["Adventure"]);
});

test("so has every state that a card can reach", () => {
  const states = {
    closed: ["roll", "knack", "guard", "concession", "request", "help", "house"],
    undone: ["roll", "knack", "guard", "concession", "summary", "tally", "award", "breaking", "house", "story"],
  };
  const cards = world.ChatMessage.filter(({ type }) => type !== "base");
  const wanted = [
    ...cards.map(({ type }) => `open ${type}`),
    ...Object.entries(states).flatMap(([state, types]) => types.map((type) => `${state} ${type}`)),
  ];
  expect(
    missing(
      wanted,
      cards.map(({ type, system }) => `${system.state} ${type}`),
    ),
    ADVICE,
  ).toEqual([]);
  expect(cards.filter(({ system }) => system.pending.length > 0)).toHaveLength(1);
});

test("a format is released unless its own row says otherwise", () => {
  const page = "| Format | Commit | Change |\n| 1 | 0a1b2c3 | none yet |\n| 2 | none yet | More |\n| 13 | none yet | |";
  expect([1, 2, 3].map((format) => isReleased(format, page))).toEqual([true, false, true]);
});
