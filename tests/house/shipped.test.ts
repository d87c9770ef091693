import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRESETS } from "../../src/house-rules/presets";
import { conflictsAmong, optionsFrom } from "../../src/rules/engine/switches";
import { Game, GM, hero } from "../rules/game";
import { houseCommand, playing } from "./house";
import { SHIPPED } from "./shipped";

const ids = SHIPPED.map(({ id }) => id);

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

test("each rule has its folder, and each folder its rule", () => {
  const folders = readdirSync("src/house-rules", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => camelCase(name)).sort()).toEqual(ids.toSorted());
});

test("the tests register the same rules as the system, in the same order", () => {
  const [, list] = readFileSync("src/house-rules/index.ts", "utf8").match(/SHIPPED_RULES.* = \[([^\]]*)\]/);
  expect(list.match(/\w+/g)).toEqual(ids.map((id) => `${id}Rule`));
});

test("the core names no house rule", () => {
  const core = readdirSync("src", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !file.startsWith("house-rules/"));
  // An id of one word, such as "scale", has other uses, so only those of several words are looked for as strings.
  const compoundIds = ids.filter((id) => /[A-Z]/.test(id));
  const names = new RegExp(`House\\.(${ids.join("|")})\\b|"(${compoundIds.join("|")})"`);
  expect(core.length).toBeGreaterThan(100);
  expect(core.filter((file) => names.test(readFileSync(`src/${file}`, "utf8")))).toEqual([]);
});

test.each(Object.entries(PRESETS))("the preset %s has only switches that exist and go together", (_name, preset) => {
  expect([...ids, "firstSession", "manyTargets"]).toEqual(expect.arrayContaining(Object.keys(preset)));
  expect(conflictsAmong(new Set(Object.keys(preset)))).toEqual([]);
});

test("stored switches that make no sense are put in order", () => {
  const stored = [
    { id: "approachOrder" },
    { id: "fromTheFuture" },
    { id: "scale", settings: { gives: 7 } },
    { id: "weapons" },
    { id: "quickConflict" },
  ];
  expect(optionsFrom(stored.map((each) => ({ ...each, on: true }))).house).toEqual([
    { id: "weapons", settings: {} },
    { id: "scale", settings: { gives: "bonus" } },
  ]);
});

test("a command for a rule that is off, or that the rule does not have, is refused", () => {
  const game = new Game(hero("Kit"));
  expect(game.refusal(GM, houseCommand("stress", "toggle"))).toBe("optionOff");
  expect(playing(game, { stress: {} }).refusal(GM, houseCommand("stress", "constructor"))).toBe("unknownCommand");
});
