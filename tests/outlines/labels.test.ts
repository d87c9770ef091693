import { describe, expect, test } from "vitest";
import { boardOf, cuesOf, inScene, outlineOf, sceneOf } from "./reading";

const ZONES = "Zones: Gate, Shed, Barge\n";
const THUGS = "4 Thugs, Shoot +2";

describe("headings", () => {
  const placesIn = (text: string): string[] => outlineOf(text).scenes.map(({ place }) => place);

  test("an act is a part, and opens with a full rest", () => {
    const { scenes } = outlineOf("# E\n## Act One\n### Pier\n### Shed\n## Act Two\n### Tower");
    expect(scenes.map(({ page, rest }) => `${page.part}: ${rest}`)).toEqual([
      "Act One: act",
      "Act One: scene",
      "Act Two: act",
    ]);
  });

  test.each(["## Background", "## Contents", "## The plot (notes)", "# Appendix"])("“%s” is no scene", (heading) => {
    const text = `# Evening\n## Pier\n## Tower\n${heading}\nWords.`;
    expect(placesIn(text)).toEqual(["Pier", "Tower"]);
    expect(outlineOf(text).title).toBe("Evening");
  });

  test("only the line above an underline is a heading", () => {
    const { scenes } = outlineOf("Evening\n===\nPier\n---\nZones: Gate, Shed\nTower\n---\nHigh up.\n---");
    expect(scenes.map(({ place, zones }) => [place, zones.length])).toEqual([
      ["Pier", 2],
      ["Tower", 0],
    ]);
  });

  test("renumbering a scene keeps its id", () => {
    const idIn = (heading: string): string => outlineOf(`# E\n## ${heading}`).scenes[0].id;
    expect(idIn("Scene 2: Pier")).toBe(idIn("1. Pier"));
    expect(idIn("1. Tower")).not.toBe(idIn("1. Pier"));
  });
});

describe("under the title", () => {
  test("Heroes, Caption, Summary and Cover", () => {
    expect(outlineOf("# E\nHeroes: five\nCaption: Cold.\nCover: a.webp\nSummary: Ice.\n## Pier")).toMatchObject({
      heroes: 5,
      caption: "Cold.",
      cover: "a.webp",
      summary: "Ice.",
    });
  });

  test("Id keeps the evening's id under another title", () => {
    const idIn = (opening: string): string => outlineOf(`${opening}\n## Pier`).id;
    expect(idIn("# New\nId: Old")).toBe(idIn("# Old"));
    expect(idIn("# New")).not.toBe(idIn("# Old"));
  });
});

describe("in a scene", () => {
  test.each([
    ["Place: The Roof", { place: "The Roof" }],
    ["Rest: none", { rest: "none" }],
    ["Backdrop: cellar", { backdrop: expect.stringMatching(/backdrops\/cellar\.svg$/) }],
    ["Backdrop: mine/a.webp", { backdrop: "mine/a.webp" }],
    [
      "Map: mine/a.webp, 1000 x 800\nZones: Gate (0, 10, 400, 700)",
      {
        map: { src: "mine/a.webp", width: 1000, height: 800 },
        zones: [{ name: "Gate", box: { x: 0, y: 10, width: 400, height: 700 } }],
      },
    ],
    ["Features: a net, block and tackle", { features: ["A net", "Block and tackle"] }],
    ["Features: a hot, black stove; a net", { features: ["A hot, black stove", "A net"] }],
    ["Warning shots: yes", { warningShots: true }],
    ["Warning shots: no, they mean it", { warningShots: false }],
    ["Enemy's objective: get away", { enemyObjective: "Get away" }],
    ["Objective: find the van.", { arrival: [{ stake: { kind: "objective", text: "Find the van" } }] }],
    ["On arrival: 1 Grit", { arrival: [{ stake: { kind: "harm", pool: "grit", amount: 1 } }] }],
    [`Ambush: ${THUGS}`, { ambush: true, cast: [{ heads: 4 }] }],
    ["Read aloud: Fog.", { page: { html: "<blockquote>\n<p>Fog.</p>\n<p>[[/show]]</p>\n</blockquote>" } }],
    ["! Go slowly.", { page: { html: '<div class="fm-aside"><p>Go slowly.</p></div>' } }],
    [
      "Clock: The tide, 6, secret, lasting\n- Full: We are wet",
      { clocks: [{ size: 6, secret: true, lasting: true, eachRound: false, flags: { full: "We are wet" } }] },
    ],
    ["Clock: The tide\nCaptions: Low, High", { clocks: [{ size: 2, captions: ["Low", "High"] }] }],
    ["Clock: The tide\nCaptions:\n- Low, but rising\n- High", { clocks: [{ captions: ["Low, but rising", "High"] }] }],
    [
      "Chase: The hearse, 5, lead 3, fleeing\n- Won: Safe\n- Lost: Caught",
      { clocks: [{ size: 5, chase: { lead: 3, fleeing: true }, flags: { won: "Safe", full: "Caught" } }] },
    ],
  ])("%j", (body, expected) => {
    expect(sceneOf(body)).toMatchObject(expected);
  });

  test.each([
    ["Obstructed: Gate - Barge", { crossings: ["Gate - Shed", "Gate # Barge", "Shed - Barge"] }],
    ["Crossings: Gate - Shed, Gate - Barge", { crossings: ["Gate - Shed", "Gate - Barge"] }],
    ["Start: Shed", { starts: ["Shed"] }],
    [`Opposition: 2 groups of ${THUGS} (in Shed, Barge) (hidden)`, { cast: ["2x4 Thugs in Shed in Barge hidden"] }],
    ["Opposition: Mr. Button (in Shed)", { cast: ["Mr. Button in Shed"] }],
    [`Opposition:\n- Mooks: ${THUGS}\n- Mr. Button`, { cast: ["1x4 Thugs", "Mr. Button"] }],
    ["People:\n- Ida\n  - smokes a pipe\n- Otto", { cast: ["Ida", "Otto"] }],
    ["Person: Ida, a pilot. Wants: pay (in Shed) (hidden)", { cast: ["Ida in Shed hidden"] }],
  ])("%j, among three zones", (body, expected) => {
    expect(boardOf(sceneOf(ZONES + body))).toMatchObject(expected);
  });

  test("“(start on …)” after the zones places the party", () => {
    expect(boardOf(sceneOf("Zones: Gate, Shed, Barge (start on Shed)"))).toMatchObject({
      zones: ["Gate", "Shed", "Barge"],
      starts: ["Shed"],
    });
  });

  test("a name from the gallery is that character, unless a list under it rates skills", () => {
    const actorWith = (item: string): unknown => sceneOf(`Opposition: Mr. Button\n- ${item}`).cast[0].actor;
    expect(actorWith("Runs when hurt")).toMatchObject({ known: { name: "Mr. Button" } });
    expect(actorWith("Shoot +4")).toMatchObject({ block: { skills: { shoot: 4 } } });
  });

  test("Moves follows the captions, with its Picture", () => {
    const { zones, clocks } = sceneOf(
      `${ZONES}Clock: Theft, 3\n1. Loose\n2. On the Barge\n3. Gone\n- Moves: The Fork (in Shed)\n- Picture: fork`,
    );
    expect(clocks[0].moves).toEqual({
      name: "The Fork",
      picture: expect.stringMatching(/props\/fork\.svg$/),
      zones: [zones[1].id, zones[1].id, zones[2].id, ""],
    });
  });

  test("Next offers the scenes that it names", () => {
    const { scenes } = outlineOf(inScene("Flag: Seen\nNext: Docks, Tower (unless Seen)\n## Tower\n## Docks"));
    expect(scenes[0].next).toMatchObject([
      { map: scenes[2].id },
      { map: scenes[1].id, when: { name: "Seen", unless: true } },
    ]);
  });

  test("a table sets the numbers for each size of party", () => {
    const { cast } = sceneOf(`Opposition: ${THUGS}\n\n|Heroes|Thugs|\n|-|-|\n|3 or 4|3|\n|7+|2 groups of 4|`);
    expect(cast[0].bySize).toEqual({ 3: [3], 4: [3], 7: [4, 4], 8: [4, 4] });
  });
});

describe("rolls", () => {
  test.each([
    ["Roll: Hold on (any 2) (everyone)", { title: "Hold on", skill: "", difficulty: 2, everyone: true }],
    ["Roll: Read it (Lore Good)", { skill: "lore", difficulty: 3 }],
    ["Roll: Climb (Athletics 2)\n- Fail: 1 Grit", { prize: [], price: [{ kind: "harm", pool: "grit", amount: 1 }] }],
    [
      "Flag: Seen\nRoll: Hide (Prowl 2). Prize: a chip. Price: 1 Grit (everyone) (if Seen)",
      { title: "Hide", everyone: true, when: { name: "Seen" }, prize: [{ kind: "chip" }], price: [{ kind: "harm" }] },
    ],
    [
      "Chase: The hearse, 5\nRoll: Drive (Pilot 2)",
      { prize: [{ kind: "ground", gained: true }], price: [{ kind: "ground", gained: false }] },
    ],
  ])("%j", (body, expected) => {
    expect(cuesOf(sceneOf(body), "roll")).toMatchObject([expected]);
  });

  test.each([
    ["Setup High ground", [{ kind: "setup", text: "High ground" }]],
    ["2 ticks", [{ kind: "tick", clock: "The tide", amount: 2 }]],
    ["untick The tide", [{ kind: "tick", clock: "The tide", amount: -1 }]],
    ["objective Find the van", [{ kind: "objective", text: "Find the van" }]],
    ["done Find the van", [{ kind: "done", text: "Find the van" }]],
    ["debt bed, board and a new hat", [{ kind: "debt", text: "Bed, board and a new hat" }]],
    ["1 Grit and the lamp breaks", [{ kind: "harm" }, { kind: "words", text: "The lamp breaks" }]],
  ])("a price of “%s”", (price, expected) => {
    const scene = sceneOf(`Clock: The tide, 4\nRoll: Swim (Athletics 2)\n- Price: ${price}`);
    expect(cuesOf(scene, "roll")[0].price).toMatchObject(expected);
  });
});

describe("clues", () => {
  test.each(["Telegram", "Cutting", "Letter", "Photograph"])("%s takes the quotation under it", (label) => {
    const { clues, pages } = outlineOf(inScene(`${label}: From Al. Tuesday\n> Come.\n>\n> Now.`));
    expect(clues).toMatchObject([{ form: label.toLowerCase(), title: "From Al. Tuesday", text: "Come.\nNow." }]);
    // The bare ">" leaves no empty passage to read aloud.
    expect(pages[0].html).not.toMatch(/blockquote|&gt;|\/show/);
  });

  test("a title alone is the same clue, and suggests the same", () => {
    const { clues, scenes } = outlineOf(inScene("Clue: The ticket\n## Shed\nClue: The ticket. Ice.\n- Suggests: Al"));
    expect(clues).toMatchObject([{ title: "The ticket", text: "Ice." }]);
    expect(cuesOf(scenes[0], "clue")).toMatchObject([{ clue: clues[0], suggests: "Al" }]);
  });

  test("a clue that goes on to a second line keeps its title", () => {
    expect(outlineOf(inScene("Clue: The ticket. It is wet.\nIt is for ice.")).clues).toMatchObject([
      { title: "The ticket", text: "It is wet.\nIt is for ice." },
    ]);
  });

  test("a list of clues goes on past a handout", () => {
    const { clues } = outlineOf(inScene("Clues:\n- A boot\n- Letter: From Al\n- A hat"));
    expect(clues.map(({ form, title }) => `${form} ${title}`)).toEqual(["clue A boot", "letter From Al", "clue A hat"]);
  });
});

describe("people", () => {
  test("each detail", () => {
    const details =
      "Wants: pay\nKnows:\n- a\n- b\n\nSkills: Shoot +2\nFights: beside them\nNotes: Lies.\nPortrait: sailor";
    expect(sceneOf(`Person: Ida, a pilot\n${details}`).cast[0].actor).toMatchObject({
      notes: "Lies.",
      portrait: expect.stringMatching(/portraits\/sailor\.svg$/),
      person: { calling: "A pilot", want: "Pay", knows: "A\nB", fights: "ally", skills: { shoot: 2 } },
    });
  });

  test.each(["Person: Ida", `Opposition: ${THUGS}`])("a Portrait under “%s” leaves nothing on the page", (line) => {
    const { cast, page } = sceneOf(`${line}\n- Portrait: mine/face.webp`);
    expect(cast[0].actor.portrait).toBe("mine/face.webp");
    expect(page.html).toBe(sceneOf(line).page.html);
  });

  test.each([
    ["Mrs.", /(reporter|mechanic|singer|explorer)\.svg$/],
    ["Mr.", /(professor|sailor|doctor|gambler)\.svg$/],
  ])("“%s” chooses the face", (title, faces) => {
    const names = ["Pell", "Rook", "Ames", "Dunn", "Hale", "Voigt", "Marsh", "Oakes"];
    const { cast } = sceneOf(names.map((name) => `Person: ${title} ${name}`).join("\n"));
    expect(cast.map(({ actor }) => actor.portrait)).toEqual(names.map(() => expect.stringMatching(faces)));
  });
});

describe("flags", () => {
  test("a name alone shares the Then of the same flag on a later page", () => {
    const { scenes } = outlineOf(inScene("Flag: The bell is rung\n## Tower\nFlag: The bell is rung. Then: 1 Resolve"));
    const flag = { name: "The bell is rung", then: [{ kind: "harm", pool: "resolve", amount: 1 }] };
    expect(scenes.flatMap((scene) => cuesOf(scene, "flag"))).toMatchObject([flag, flag]);
  });

  test.each([
    ["If We were seen: they wait.", false],
    ["If we were seen, they wait.", false],
    ["**Unless We were seen:** they wait.", true],
  ])("“%s” is marked", (paragraph, unless) => {
    const scene = sceneOf(`Flag: We were seen\n\n${paragraph}`);
    expect(cuesOf(scene, "condition")).toMatchObject([{ when: { name: expect.stringMatching(/were seen$/), unless } }]);
    expect(scene.page.html).toMatch(/seen[:,]\} they wait\.<\/p>$/);
  });
});

test("links lead to pages and characters", () => {
  const { scenes, actors } = outlineOf(inScene("See [[Tower|above]] and @[Ida].\n## Tower\nPerson: Ida"));
  expect(scenes[0].page.html).toContain(`.JournalEntryPage.${scenes[1].page.id}]{above}`);
  expect(scenes[0].page.html).toContain(`@UUID[Actor.${actors[0].id}]{Ida}`);
});
