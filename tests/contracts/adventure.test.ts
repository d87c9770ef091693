// The adventure keeps its promises. The fights are read from the tables that the GM reads, so the two cannot drift apart.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { forecast, type Forecast } from "../../src/analysis/forecast";
import { bestOf } from "../../src/rules/characters/skills";
import { sum } from "../../src/rules/engine/numbers";
import type { Character } from "../../src/rules/model/character";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { readYaml } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";
import { characterOf, full, heroes, heroKnacks, named, poolOf, skillsOf } from "./cast";

const files = readYaml(ROOT, "adventure").map(({ entry }) => entry);
const journal = files.flatMap((file) => file.journal);
const acts = journal.filter(({ name }) => name.startsWith("Act "));
const maps = files.flatMap((file) => file.scenes).filter(({ zones }) => zones);
const textOf = (entries) => entries.flatMap(({ pages }) => pages.map(({ text }) => text)).join("\n");
const skillsAsked = (entries) => [...textOf(entries).matchAll(/\[\[\/ask (\w+)/g)].map(([, skill]) => skill);
const cellsOf = (row: string) =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

const SIZES = [3, 4, 5, 6, 7, 8];
const FIGHTS_PER_SIZE = 2000;
const CHIPS_PER_FIGHT = 2;
const BELL_RUNG_IN_ROUND = 3;
/** The finale is not over when its guards are: the heroes still have the jobs to do. */
const ROUNDS_FOR_JOBS = 2;

const fights = acts
  .flatMap(({ pages }) => pages)
  .filter(({ text }) => text.includes("| Heroes |"))
  .map(({ name, text }) => {
    const [head, , ...rows] = /^\| Heroes \|.*(\n\|.*)+/m.exec(text)[0].split("\n").map(cellsOf);
    const clocks = [...text.matchAll(/\[\[\/clock (\d+)/g)].map(([, size]) => Number(size));
    const rounds = Math.min(...clocks) - (text.includes("[[/pressure") ? ROUNDS_FOR_JOBS : 0);
    return { name, text, head, rows, rounds, map: maps.find((map) => text.includes(`@[scene: ${map.name}]`)) };
  });

function unitsIn(cell: string, name: string): Character[] {
  const unit = characterOf(named(name));
  if (cell === "none") return [];
  if (cell === "yes") return [unit];
  const [groups, heads] = /^(\d) groups? of (\d)$/.exec(cell).slice(1).map(Number);
  return Array.from({ length: groups }, (_, index) => ({
    ...unit,
    uuid: unit.uuid + index,
    grit: full(heads),
    resolve: full(heads),
  }));
}

function enemiesFor({ head, rows }, size: number): Character[] {
  const [, ...cells] = rows.find(([sizes]) => sizes.split(" or ").includes(String(size)));
  return cells.flatMap((cell, column) => unitsIn(cell, head[column + 1]));
}

function partiesOf(size: number, from = heroes): Character[][] {
  if (size === 0) return [[]];
  return from.flatMap((hero, index) =>
    partiesOf(size - 1, from.slice(index + 1)).map((others) => [
      { ...characterOf(hero), chips: CHIPS_PER_FIGHT },
      ...others,
    ]),
  );
}

/** Forecasts the fight for every party of this size. */
function oddsOf(fight, size: number, heroAttacks: "fitting" | "any") {
  const parties = partiesOf(size);
  const enemies = enemiesFor(fight, size);
  const conditionRounds = Object.fromEntries(enemies.map(({ uuid }) => [uuid, BELL_RUNG_IN_ROUND]));
  const assumed = { heroAttacks, chips: true, conditionRounds, fights: Math.ceil(FIGHTS_PER_SIZE / parties.length) };
  const forecasts = parties.map((party, index) => forecast(party, enemies, { ...assumed, seed: 1931 + index }));
  const mean = (measure: (one: Forecast) => number) => sum(forecasts.map(measure)) / forecasts.length;
  const inTime = ({ byRound }: Forecast) => sum(byRound.slice(0, fight.rounds + 1).map(({ won }) => won));
  return {
    won: mean(({ won }) => won),
    inTime: mean(inTime),
    worstInTime: Math.min(...forecasts.map(inTime)),
    rounds: mean(({ rounds }) => rounds.mean),
    out: mean((one) => sum(one.heroes.map(({ out }) => out)) / size),
    broken: mean((one) => sum(one.heroes.map(({ broken }) => broken)) / size),
  };
}

const plainOdds = fights.map((fight) =>
  Object.fromEntries(SIZES.map((size) => [size, oddsOf(fight, size, "fitting")])),
);

it("has three acts, and a fight on every map", () => {
  expect(acts).toHaveLength(3);
  expect(fights.map(({ map }) => map)).toEqual(maps);
});

describe.each(acts)("$name", (act) => {
  const answers = act.pages.at(-1).text.split(/^## /m);

  it.each(heroKnacks.filter(({ system }) => system.question))("has two or more answers for $name", ({ name }) => {
    const given = answers
      .find((section) => section.startsWith(`${name}\n`))
      .split(/^- /m)
      .slice(1);
    expect(given.filter((answer) => answer.split(/\s+/).length >= 15).length).toBeGreaterThanOrEqual(2);
  });

  it("gives every scene text to read aloud, a roll and a chip", () => {
    const scenes = act.pages.filter(({ name }) => /^\d/.test(name));
    expect(scenes).toHaveLength(2);
    for (const { text } of scenes)
      for (const part of [/^> /m, /\[\[\/ask /, /\[\[\/chip]]/]) expect(text).toMatch(part);
  });
});

it.each(heroes)("calls for the best skill of $name in at least two acts", (hero) => {
  const best = bestOf(skillsOf(hero), FIELD_MANUAL.skills);
  expect(acts.filter((act) => skillsAsked([act]).includes(best)).length).toBeGreaterThanOrEqual(2);
});

it.each(heroKnacks.filter(({ system }) => system.casting))("leaves time to cast $name", ({ name }) => {
  expect(textOf(acts)).toContain(name);
});

describe.each(maps)("$name", ({ zones, crossings, features, objective }) => {
  it("has three or four zones, three to five features and an objective", () => {
    expect([3, 4]).toContain(zones.length);
    expect([3, 4, 5]).toContain(features.length);
    expect(objective).toMatch(/\w/);
  });

  it("has a way into every zone, and both kinds of crossing", () => {
    expect(new Set(crossings.flatMap(([one, other]) => [one, other]))).toEqual(new Set(zones.map(({ name }) => name)));
    expect(new Set(crossings.map(([, , mark]) => mark))).toEqual(new Set([undefined, "obstructed"]));
  });
});

describe.each(fights.map((fight, index) => ({ ...fight, plain: plainOdds[index] })))("$name", (fight) => {
  it("is laid out for five heroes", () => {
    const placed = fight.map.tokens.map(({ actor, heads }) => [actor, heads ?? poolOf(named(actor), "grit").max]);
    expect(placed.sort()).toEqual(
      enemiesFor(fight, 5)
        .map(({ name, grit }) => [name, grit.max])
        .sort(),
    );
  });

  it.each(SIZES)("is a contest that %i heroes usually win in time, with plain attacks", (size) => {
    const { won, inTime, rounds } = fight.plain[size];
    expect(won).toBeGreaterThan(0.9);
    expect(inTime).toBeGreaterThan(0.65);
    expect(rounds).toBeGreaterThan(2.5);
    expect(rounds).toBeLessThan(5.5);
  });

  it.each(SIZES)("is within reach of the weakest party of %i, with their best skills", (size) => {
    expect(oddsOf(fight, size, "any").worstInTime).toBeGreaterThan(0.8);
  });
});

it.each(SIZES)("threatens both pools of %i heroes, without breaking most of them", (size) => {
  const most = (fate: "out" | "broken") => Math.max(...plainOdds.map((odds) => odds[size][fate]));
  expect(most("out")).toBeGreaterThan(0.02);
  expect(most("broken")).toBeGreaterThan(0.2);
  expect(most("broken")).toBeLessThan(0.6);
});

it("has a horror that cannot be beaten until its puzzle is solved", () => {
  const puzzle = fights.find((fight) => enemiesFor(fight, 8).some(({ immune }) => immune));
  expect(forecast(partiesOf(8)[0], enemiesFor(puzzle, 8), { heroAttacks: "any", fights: 100 }).won).toBe(0);
  expect(puzzle.text).toContain("Condition met");
});

it("ends under a pressure, whatever the party's size", () => {
  expect(SIZES.filter((size) => enemiesFor(fights.at(-1), size).every(({ pressure }) => pressure === null))).toEqual(
    [],
  );
});

it("has the figures that docs/adventure.md gives", () => {
  const percent = (chance: number) => `${Math.round(chance * 100)}%`;
  const rows = fights.flatMap(({ name }, index) =>
    [3, 5, 8].map((size) => {
      const { won, inTime, rounds, out, broken } = plainOdds[index][size];
      return `| ${[name, size, percent(won), percent(inTime), rounds.toFixed(1), percent(out), percent(broken)].join(" | ")} |`;
    }),
  );
  expect(readFileSync(join(ROOT, "docs/adventure.md"), "utf8").match(/^\| \d\. .*%.*/gm)).toEqual(rows);
});
