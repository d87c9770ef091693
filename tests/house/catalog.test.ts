import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRESETS } from "../../src/house-rules/presets";
import { CATALOG, choicesFrom, misfitsAmong } from "../../src/rules/engine/switches";
import { MANUAL_OPTIONS } from "../../src/rules/options";
import { Game, GM, hero } from "../rules/game";
import { houseCommand, playing } from "./house";

const ids = CATALOG.map(({ id }) => id);

test("each rule has its module, and each module its rule", () => {
  const files = readdirSync("src/features/house-rules/rules").filter((file) => file.endsWith(".ts"));
  expect(files.map((file) => file.replace(/-(.)|\.ts$/g, (_, letter = "") => letter.toUpperCase())).sort()).toEqual(
    ids.toSorted(),
  );
});

test("the core names no house rule", () => {
  const core = readdirSync("src", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.ts$/.test(file) && !/house(-rules)?\//.test(file));
  const names = new RegExp(
    `house/rules/|house/catalog|House\\.(${ids.join("|")})\\b|"(${ids.filter((id) => /[A-Z]/.test(id)).join("|")})"`,
  );
  expect(core.length).toBeGreaterThan(100);
  expect(core.filter((file) => names.test(readFileSync(`src/${file}`, "utf8")))).toEqual([]);
});

test.each(Object.entries(PRESETS))("the preset %s has only switches that exist and go together", (_name, preset) => {
  expect([...ids, ...Object.keys(MANUAL_OPTIONS)]).toEqual(expect.arrayContaining(Object.keys(preset)));
  expect(misfitsAmong(new Set(Object.keys(preset)))).toEqual([]);
});

test("stored switches that make no sense are put in order", () => {
  const stored = [
    { id: "approachOrder" },
    { id: "fromTheFuture" },
    { id: "scale", settings: { gives: 7 } },
    { id: "weapons" },
    { id: "quickConflict" },
  ];
  expect(choicesFrom(stored.map((choice) => ({ ...choice, on: true })))).toEqual([
    { id: "weapons", settings: {} },
    { id: "scale", settings: { gives: "bonus" } },
  ]);
});

test("a command for a rule that is off, or that the rule does not have, is refused", () => {
  const game = new Game(hero("Kit"));
  expect(game.refusal(GM, houseCommand("stress", "toggle"))).toBe("optionOff");
  expect(playing(game, { stress: {} }).refusal(GM, houseCommand("stress", "constructor"))).toBe("unknownCommand");
});
