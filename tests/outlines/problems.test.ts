import { describe, expect, test } from "vitest";
import { OUTLINE_LIMITS } from "../../src/analysis/outline/model";
import type { OutlineReason } from "../../src/analysis/outline/problems";
import english from "../../lang/en.json" with { type: "json" };
import { describeProblem } from "../../tools/build/pack-adventure";
import { inScene, outlineOf, read, warningsIn } from "./reading";

const ROLL = "Roll: Search (Investigate 2)\n";
const THUGS = "Opposition: 4 Thugs, Shoot +2\n";
const scenes = (count: number): string => `# Evening\n${"## Pier\n".repeat(count)}`;

/** For each reason, a text that has that problem and no other, and its line. */
const CASES: Record<OutlineReason, [text: string, line: number]> = {
  notText: [inScene("\0"), 0],
  tooLong: [inScene("").padEnd(500_001), 0],
  tooManyScenes: [scenes(101), 0],
  twoDifficulties: [inScene("Roll: Hide (Prowl 2 or 3)"), 3],
  secretObjective: [inScene("Objective: Find the mole (secret)"), 3],
  sharedBrackets: [inScene("Ambush: 3 Porters, Shoot +2 (in A); 2 Stokers, Physique +2 (in B)\nZones: A, B"), 3],
  noScenes: ["Only words.", 0],
  badCharacters: [inScene("Caf\ufffd"), 3],
  notAHeading: [inScene("##Tower"), 3],
  unknownLabel: [inScene("Zoens: Gate, Shed"), 3],
  strayDetail: [inScene("Prize: a chip"), 3],
  buriedLabel: [inScene("> Fog.\n> Clue: A boot"), 4],
  notInScene: ["# Evening\nZones: Gate\n## Pier", 2],
  empty: [inScene("Zones:"), 3],
  nameTooLong: [inScene(`Flag: ${"a".repeat(121)}`), 3],
  textTooLong: [inScene(`Clue: A boot. ${"a".repeat(2001)}`), 3],
  twice: [inScene("Place: Roof\nPlace: Cellar"), 4],
  notAChoice: [inScene("Warning shots: off"), 3],
  unlabelledStats: [inScene("4 Thugs, Shoot +2"), 3],
  unlabelledRoll: [inScene("Force the door (Physique 3)"), 3],
  noSkill: [inScene("Roll: Force the door"), 3],
  unknownSkill: [inScene("Roll: Look (Perception 2)"), 3],
  twoSkills: [inScene("Roll: Look (Notice or Investigate 2)"), 3],
  disagree: [inScene("Roll: Look (Investigate Good +1)"), 3],
  badNumber: [inScene("Clock: The tide, 13"), 3],
  unknownZone: [inScene("Zones: Gate\nStart: Roof"), 4],
  tooManyZones: [inScene("Zones: B, C, D, E, F, G, H, I, J, K"), 3],
  badCrossing: [inScene("Zones: Gate, Shed\nObstructed: Gate"), 4],
  cutOff: [inScene("Zones: Gate, Shed, Barge\nCrossings: Gate - Shed"), 4],
  badBox: [inScene("Zones: Gate (0, 0, 100, 100)"), 3],
  needsBoxes: [inScene("Zones: Gate\nMap: a.webp"), 4],
  unknownCharacter: [inScene("Opposition: Nobody Much"), 3],
  notAMook: [inScene("Opposition: 2 Mr. Button"), 3],
  badCell: [inScene(`${THUGS}\n|Heroes|Thugs|\n|-|-|\n|3|lots|`), 7],
  nobodyToAmbush: [inScene("Ambush: yes"), 3],
  unknownClue: [inScene(`${ROLL}- Prize: clue The boot`), 4],
  unknownClock: [inScene(`${ROLL}- Price: tick`), 4],
  unknownFlag: [inScene("Objective: Run (if Seen)"), 3],
  unknownScene: [inScene("Next: Tower"), 3],
  unknownLink: [inScene("Fog.\nSee [[Nowhere]]."), 4],
  noChase: [inScene(`${ROLL}- Prize: gain ground`), 4],
  tooManyCaptions: [inScene("Clock: The tide, 2\n1. Low\n2. High\n3. Higher"), 3],
  unknownPicture: [inScene("Backdrop: moon"), 3],
  notAPath: [inScene("Map: on a napkin"), 3],
  onlyWords: [inScene(`${ROLL}- Prize: 2 chips`), 4],
  statLine: [inScene("Opposition: 4 Thugs, Shoot +2, Juggling +3"), 3],
  noTitle: ["## Pier", 1],
  noDifficulty: [inScene("Roll: Look (Investigate)"), 3],
  usualSize: [inScene("Clock: The tide"), 3],
  statRemark: [inScene("Opposition: Dr. Ash, Lore +4, Shoot +3, Grit 4"), 3],
};

describe("each problem is named with its line", () => {
  test.each(Object.entries(CASES))("%s", (reason, [text, line]) => {
    const { problems } = read(text);
    expect(problems).toMatchObject([{ reason, line }]);
    // A placeholder with no value would be shown as its own name.
    const template: string = english.FM.Outline.problem[reason] ?? "";
    const placeholders = [...template.matchAll(/{(\w+)}/g)].map(([, name]) => name);
    expect(Object.keys(problems[0].values)).toEqual(expect.arrayContaining(placeholders));
    expect(describeProblem(problems[0])).toContain(`line ${line}: `);
  });

  test("every message has a case above", () => {
    expect(Object.keys(CASES)).toEqual(expect.arrayContaining(Object.keys(english.FM.Outline.problem)));
  });
});

test.each([
  ["Zoens: Gate", "Zones"],
  ["Zones - Gate, Shed", "Zones:"],
  ["Roll: Look (Investgate 2)", "Investigate"],
  ["Opposition: Mr. Buton", "Mr. Button"],
  ["Flag: We were seen\n\nIf We were sean: run.", "We were seen"],
  ["Clue: The ticket\nObjective: Run (if The tikcet)", "The ticket"],
])("%j suggests %s", (body, nearest) => {
  expect(read(inScene(body)).problems).toMatchObject([{ nearest }]);
});

test("a label above lines that repeat it is no problem", () => {
  expect(warningsIn(inScene("Clues:\nClue: A boot\nClue: A hat"))).toEqual([]);
});

describe("limits", () => {
  test("500,000 characters and 100 scenes are read", () => {
    expect(outlineOf(inScene("").padEnd(500_000)).scenes).toHaveLength(1);
    expect(outlineOf(scenes(100)).scenes).toHaveLength(100);
  });

  test.each([
    ["tooLong", inScene("Zoens: Gate").padEnd(500_001), { limit: 500_000, count: 500_001 }],
    ["tooManyScenes", `${scenes(101)}Zoens: Gate`, { limit: 100, count: 101 }],
  ])("%s is refused before any line is read", (reason, text, values) => {
    expect(read(text)).toMatchObject({ outline: null, problems: [{ reason, values }] });
  });

  test.each([undefined, 7, ["## Pier"]])("%j is not text", (value) => {
    expect(read(value)).toMatchObject({ outline: null, problems: [{ reason: "notText" }] });
  });

  test("a name that is repeated cannot make a page of any size", () => {
    const { pages } = outlineOf(inScene(`Clue: Log. ${"word ".repeat(390)}\n${"Clue: Log\n".repeat(1000)}`));
    expect(pages[0].cues).toHaveLength(1001);
    expect(pages[0].html.length).toBeLessThan(2 * OUTLINE_LIMITS.characters);
  });

  test("notes inside quotations inside notes are one note", () => {
    const { pages } = outlineOf(inScene("! > ".repeat(5000)));
    expect(pages[0].html.match(/fm-aside/g)).toHaveLength(1);
  });
});
