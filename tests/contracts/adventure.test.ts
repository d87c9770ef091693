// The adventures keep their promises. They are read as the build reads them, so the fights are those that Stage lays out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { forecast, type Forecast } from "../../src/analysis/forecast";
import { readOutline } from "../../src/analysis/outline/read";
import { groupsBySize } from "../../src/analysis/outline/scaling";
import { ownActorData } from "../../src/data/outline/documents";
import { bestOf } from "../../src/rules/characters/skills";
import { sum } from "../../src/rules/engine/numbers";
import type { Character } from "../../src/rules/model/character";
import { FIELD_MANUAL } from "../../src/rules/model/skills";

import { plainSetting } from "../../tools/build/pack-adventure";
import { readFiles } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";
import { characterOf, full, heroes, heroKnacks, named, opposition, skillsOf } from "./cast";

const adventures = readFiles(ROOT, "adventure", ".md").map(
  ({ entry }) => readOutline(entry, plainSetting(opposition)).outline,
);
const [midnight, lastWord] = adventures;
const scenes = adventures.flatMap((adventure) => adventure.scenes);
const cuesOf = (pages, kind) => pages.flatMap(({ cues }) => cues).filter((cue) => cue.kind === kind);
const acts = [...new Set(midnight.scenes.map(({ page }) => page.part))].map((name) => ({
  name,
  pages: midnight.pages.filter(({ part }) => part === name),
}));

const SIZES = [3, 4, 5, 6, 7, 8];
const FIGHTS_PER_SIZE = 2000;
const CHIPS_PER_FIGHT = 2;
const PUZZLE_SOLVED_IN_ROUND = 3;
/** Three ticks for the earlier clocks that may have filled, and two rounds for the jobs that follow the fighting. */
const FINALE_ROUNDS_LOST = 3 + 2;

const isEnemy = ({ actor }) => !actor.person;
const fights = scenes
  .filter(({ cast }) => cast.some(isEnemy))
  .map(({ page, cast, clocks: [clock] }) => ({
    name: page.title,
    html: page.html,
    cast: cast.filter(isEnemy),
    rounds: clock.size - (page.title === "6. On the Air" ? FINALE_ROUNDS_LOST : 0),
  }));

function enemiesFor({ cast }, size: number): Character[] {
  return cast.flatMap((member) => {
    const unit = characterOf(ownActorData(member.actor, FIELD_MANUAL) ?? named(member.actor.name));
    const isMook = unit.kind === "mook";
    return groupsBySize(member, isMook ? unit.grit.max : null, 5)[size - 1].map((heads, index) =>
      isMook ? { ...unit, uuid: unit.uuid + index, grit: full(heads), resolve: full(heads) } : unit,
    );
  });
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
  const conditionRounds = Object.fromEntries(enemies.map(({ uuid }) => [uuid, PUZZLE_SOLVED_IN_ROUND]));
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

it("has three acts and four fights in the one, and a single fight in the other", () => {
  expect(acts).toHaveLength(3);
  expect(fights.map(({ name }) => name)).toEqual([
    "1. Lot Thirty-One",
    "3. The Last Crate",
    "4. Eight Bells",
    "6. On the Air",
    "After Hours",
  ]);
});

describe.each([...acts, { name: lastWord.title, pages: lastWord.pages }])("$name", ({ pages }) => {
  const answers = pages.find(({ title }) => title.startsWith("Answers")).html.split(/<h\d[^>]*>/);

  it.each(heroKnacks.filter(({ system }) => system.question))("has two or more answers for $name", ({ name }) => {
    const given = answers
      .find((section) => section.startsWith(`${name}<`))
      .split("<li>")
      .slice(1);
    expect(given.filter((answer) => answer.split(/\s+/).length >= 15).length).toBeGreaterThanOrEqual(2);
  });
});

it.each(scenes.filter(({ next }) => next.length > 0))(
  "gives $page.title text to read aloud, and rolls with stakes",
  ({ page }) => {
    const rolls = cuesOf([page], "roll");
    expect(page.html).toContain("<blockquote");
    expect(rolls.filter(({ prize, price }) => prize.length > 0 && price.length > 0)).not.toEqual([]);
  },
);

it.each(heroes)("calls for the best skill of $name in two acts of the one, and in the other", (hero) => {
  const best = bestOf(skillsOf(hero), FIELD_MANUAL.skills);
  const asks = ({ pages }) => cuesOf(pages, "roll").some(({ skill }) => skill === best);
  expect(acts.filter(asks).length).toBeGreaterThanOrEqual(2);
  expect(asks(lastWord)).toBe(true);
});

it.each(heroKnacks.filter(({ system }) => system.casting))("leaves time to cast $name", ({ name }) => {
  for (const { pages } of adventures) expect(pages.map(({ html }) => html).join()).toContain(name);
});

it("leads to each of the mystery's conclusions from three scenes or more", () => {
  const suggested = lastWord.scenes.flatMap(({ page }) => [
    ...new Set(cuesOf([page], "clue").map(({ suggests }) => suggests)),
  ]);
  const conclusions = [...new Set(suggested)].filter(Boolean);
  expect(conclusions).toHaveLength(4);
  expect(conclusions.filter((one) => suggested.filter((other) => other === one).length < 3)).toEqual([]);
});

it("has a handout of every form in each", () => {
  for (const { clues } of adventures)
    expect(clues.map(({ form }) => form)).toEqual(
      expect.arrayContaining(["telegram", "cutting", "letter", "photograph"]),
    );
});

describe.each(scenes.filter(({ map }) => map))("$place", ({ zones, crossings, features }) => {
  it("has three or four zones, and three to five features", () => {
    expect([3, 4]).toContain(zones.length);
    expect([3, 4, 5]).toContain(features.length);
  });

  it("has a way into every zone, and both kinds of crossing", () => {
    expect(new Set(crossings.flatMap(({ between }) => between))).toEqual(new Set(zones.map(({ id }) => id)));
    expect(new Set(crossings.map(({ obstructed }) => obstructed))).toEqual(new Set([false, true]));
  });
});

describe.each(fights.map((fight, index) => ({ ...fight, plain: plainOdds[index] })))("$name", (fight) => {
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

it.each([fights[2], fights[4]])("has a horror in $name that cannot be beaten until its puzzle is solved", (puzzle) => {
  expect(forecast(partiesOf(8)[0], enemiesFor(puzzle, 8), { heroAttacks: "any", fights: 100 }).won).toBe(0);
  expect(puzzle.html).toContain("Condition met");
});

it("ends under a pressure, whatever the party's size", () => {
  expect(SIZES.filter((size) => enemiesFor(fights[3], size).every(({ pressure }) => pressure === null))).toEqual([]);
});

it("has the figures that docs/adventure.md gives", () => {
  const percent = (chance: number) => `${Math.round(chance * 100)}%`;
  const rows = fights.flatMap(({ name }, index) =>
    [3, 5, 8].map((size) => {
      const { won, inTime, rounds, out, broken } = plainOdds[index][size];
      return `| ${[name, size, percent(won), percent(inTime), rounds.toFixed(1), percent(out), percent(broken)].join(" | ")} |`;
    }),
  );
  expect(readFileSync(join(ROOT, "docs/adventure.md"), "utf8").match(/^\| .*\d% \|$/gm)).toEqual(rows);
});
