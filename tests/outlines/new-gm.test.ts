import { describe, expect, test } from "vitest";
import { boardOf, cuesOf, NEW_GM, outlineOf, read, warningsIn } from "./reading";

describe("a new GM's outline", () => {
  const outline = outlineOf(NEW_GM);
  const [cafe, rock, lamp] = outline.scenes;

  test("is three scenes in a row, after a page of notes", () => {
    expect(outline).toMatchObject({ title: "The Lighthouse at Gannet Point", heroes: 4 });
    expect(outline.pages).toHaveLength(4);
    expect(outline.scenes.map(({ place }) => place)).toEqual(["The Drowned Sailor Café", "The Rock", "The Lamp Room"]);
    expect(outline.scenes.map(({ next }) => next.map(({ map }) => map))).toEqual([[rock.id], [lamp.id], []]);
    expect(outline.scenes.map(({ page }) => page.html.split("[[/show]]").length - 1)).toEqual([1, 1, 1]);
  });

  test("has only remarks on the pools that a stat line leaves out", () => {
    expect(read(NEW_GM).problems).toMatchObject([
      { reason: "statRemark", line: 68 },
      { reason: "statRemark", line: 68 },
    ]);
  });

  test("has its cast, clues and flags", () => {
    expect(outline.actors).toMatchObject([
      {
        name: "Captain Ida Brandt",
        person: {
          calling: "Runs the supply boat",
          want: "To get paid, and to never go out there again",
          knows: "The keeper hasn't picked up his mail in 8 days",
        },
      },
      { name: "Smugglers", block: { kind: "mook", skills: { fisticuffs: 2, shoot: 1 } } },
      { name: "Lookouts", block: { kind: "mook", skills: { shoot: 2 } } },
      { name: "Dr. Voss", block: { kind: "antagonist", skills: { science: 4, shoot: 3, nerve: 2 } } },
    ]);
    expect(outline.clues.map(({ form, title, text }) => [form, title, text])).toEqual([
      ["telegram", "The keeper's last wire", "LIGHT NOT MINE STOP SEND HELP STOP DO NOT COME BY NIGHT"],
      ["clue", "Crates from Zürich", "Six of them went out to the rock last month, addressed to a Dr. Voss."],
      ["clue", "The logbook", 'The last entry says "It answers when the lens is green."'],
    ]);
    expect(outline.flags).toEqual(["It surfaces", "Alarm raised"]);
  });

  test("opens with talk", () => {
    expect(cafe.backdrop).toMatch(/harbor\.svg$/);
    expect(cafe.arrival.map(({ stake }) => stake)).toMatchObject([
      { kind: "clue", clue: { title: "Captain Ida Brandt" } },
      { kind: "objective", text: "Get out to the lighthouse" },
    ]);
    expect(cuesOf(cafe, "roll")).toMatchObject([
      {
        title: "Talk Ida into sailing tonight",
        skill: "charm",
        difficulty: 2,
        prize: [{ kind: "chip" }],
        price: [{ kind: "debt", text: "Ida's boat repairs" }],
      },
      { skill: "contacts", difficulty: 1, prize: [{ clue: { title: "Crates from Zürich" } }], price: [] },
    ]);
  });

  test("goes on to an ambush", () => {
    expect(rock).toMatchObject({ ambush: true, features: ["Coil of rope", "Rusty winch", "Oil drums"] });
    expect(boardOf(rock)).toEqual({
      zones: ["Landing", "Steps", "Keeper's Cottage"],
      crossings: ["Landing - Steps", "Landing # Keeper's Cottage", "Steps - Keeper's Cottage"],
      starts: [],
      cast: ["1x4 Smugglers in Steps", "1x2 Lookouts in Keeper's Cottage"],
    });
    expect(cuesOf(rock, "roll")).toMatchObject([
      {
        skill: "investigate",
        difficulty: 3,
        prize: [{ clue: { title: "The logbook" } }],
        price: [
          { kind: "harm", pool: "resolve", amount: 1 },
          { kind: "flag", text: "Alarm raised" },
        ],
      },
    ]);
    expect(rock.page.html).toContain("<p>Note to self: if the fight drags, the smugglers run for their boat.</p>");
  });

  test("ends against a clock", () => {
    expect(lamp).toMatchObject({ ambush: false, enemyObjective: "Finish the signal" });
    expect(boardOf(lamp).cast).toEqual(["Dr. Voss in Lamp Room", "1x3 Smugglers in Stairwell if Alarm raised"]);
    expect(lamp.clocks).toMatchObject([
      {
        name: "It surfaces",
        size: 4,
        eachRound: true,
        captions: ["Bubbles", "The boats swing at anchor", "A back like a reef", "It looks at you"],
      },
    ]);
    expect(cuesOf(lamp, "roll")).toMatchObject([
      { skill: "physique", prize: [{ kind: "stop", clock: "It surfaces" }], price: [{ pool: "grit", amount: 2 }] },
    ]);
    expect(cuesOf(lamp, "condition")).toMatchObject([{ when: { name: "Alarm raised", unless: false } }]);
  });
});

/** All but how the pages look and where they start. A page counts by its passages to read aloud. */
function played(text: string): unknown {
  const json = JSON.stringify(outlineOf(text), (key, value) => {
    if (key === "html") return value.split("[[/show]]").length;
    return key === "line" && typeof value === "number" ? undefined : value;
  });
  return JSON.parse(json);
}

const PLAIN = NEW_GM.replaceAll("**", "");
const withBullets = (first: string, second: string): string =>
  PLAIN.replace(/^[-*] /gm, first).replace(/^ {2}- /gm, second);

describe("the same outline, however it is typed", () => {
  const expected = played(NEW_GM);

  test.each(
    Object.entries({
      "from Windows": `\ufeff${NEW_GM.replaceAll("\n", "\r\n")}`,
      "with no blank lines": NEW_GM.replace(/\n+/g, "\n"),
      "with a rule directly above each scene": NEW_GM.replaceAll("\n\n## ", "\n---\n## "),
      "indented by four spaces": NEW_GM.replace(/^/gm, "    "),
      "inside a code fence": `\`\`\`markdown\n${NEW_GM}\`\`\`\n`,
      "with front matter": `---\ntags: pulp\n---\n${NEW_GM}`,
      "with underlined headings": NEW_GM.replace(/^# (.*)/, "$1\n=====").replace(/^## (.*)/gm, "$1\n-----"),
      "with one underlined heading": NEW_GM.replace(/^## (Scene 2.*)/m, "$1\n-----"),
      "with scenes as top headings": NEW_GM.replace(/^## /gm, "# "),
      "with anchors on its headings": NEW_GM.replace(/^#+ .*/gm, "$& {#an-id}"),
      "with labels as headings": NEW_GM.replace(/^\*\*(Ambush|Opposition|Clock|Person|Clue):\*\*/gm, "### $1:"),
      "with plain labels": PLAIN,
      "with colons outside the bold": NEW_GM.replaceAll(":**", "**:"),
      "with no space after the bold": NEW_GM.replaceAll(":** ", ":**"),
      "with the space inside the bold": NEW_GM.replaceAll(":** ", ": **"),
      "with labels in capitals": NEW_GM.replace(/\*\*.*?\*\*/g, (label) => label.toUpperCase()),
      "with emoji before labels": NEW_GM.replaceAll("**Roll", "🎲 **Roll").replaceAll("**Zones", "🗺️ **Zones"),
      "with values under their labels": NEW_GM.replace(/^(\*\*(?:Zones|Objective|Prize):\*\*) /gm, "$1\n"),
      "with plus signs as bullets": NEW_GM.replace(/^( *)[-*] /gm, "$1+ "),
      "with numbered lists": NEW_GM.replace(/^[-*] /gm, "1) ").replace(/^ {2}- /gm, "   1) "),
      "with lettered lists": NEW_GM.replace(/^(\d)\. /gm, (_, digit) => `${"abcd"[digit - 1]}. `),
      "with checkboxes": NEW_GM.replace(/^( *)[-*] /gm, "$1- [ ] "),
      "as one nested list": NEW_GM.replace(/^([-*]|\d\.| {2}-) /gm, "  $1 ").replace(/^\*\*/gm, "- **"),
      "with numbers level with their bullet": NEW_GM.replace(/^\*\*(Ambush|Clock)/gm, "- $&"),
      "with lists under details": NEW_GM.replace(/^([-*] \**(?:Knows|Prize|Price):\**) /gm, "$1\n  - "),
      "with zones that a list describes": NEW_GM.replace(
        /\*\*Zones:\*\* Landing.*/,
        "Zones:\n- Landing\n  - slick with weed\n- Steps\n- Keeper's Cottage\n",
      ),
      "with skills in a list": NEW_GM.replace(
        /- Dr\. Voss, .*/,
        "- Dr. Voss (in Lamp Room)\n  - Science! +4\n  - Shoot +3\n  - Nerve +2",
      ),
      "with Word's bullets": withBullets("\uf0b7\t", "o\t"),
      "with round bullets": withBullets("● ", "   ○ "),
      "with bullets and no space": withBullets("•", "•"),
      "with escaped marks": NEW_GM.replace(/^>|[+!]/gm, "\\$&"),
      "with hard line breaks": NEW_GM.replace(/(.)\n(?=\*\*)/g, "$1\\\n"),
      "with a long dash": NEW_GM.replace("Landing - ", "Landing—"),
      "with two hyphens for a dash": NEW_GM.replace("Landing - ", "Landing -- "),
      "with a curly apostrophe in one mention": NEW_GM.replace("(in Keeper's", "(in Keeper’s").replace("y's", "y’s"),
      "with bars between zones": NEW_GM.replace("Landing, Steps, ", "Landing | Steps | "),
      "with “and” before a last feature": NEW_GM.replace("clockwork, a", "clockwork and a"),
      "with square brackets": NEW_GM.replace(/\((.*?)\)/g, "[$1]"),
      "wrapped inside brackets": NEW_GM.replace("(if Alarm raised)", "(if\nAlarm raised)"),
      "with invisible marks and ligatures": NEW_GM.replaceAll("Features", "\u200eFea\u00adtures")
        .replaceAll(" +", "\u00a0+")
        .replace("flag A", "\ufb02ag A"),
      "with a roll commented out": NEW_GM.replace("**Flag", "<!--\nRoll: Pray (Occult 2)\n-->\n$&"),
      "with a roll crossed out": NEW_GM.replace("**Flag", "~~Roll: Pray (Occult 2)~~\n\n$&"),
      "with boxed notes directly above lines": NEW_GM.replace(
        /^(## Scene 2|\*\*Objective|> The great)/gm,
        "! Slow.\n$&",
      ),
    }),
  )("%s", (_name, text) => {
    expect(text).not.toBe(NEW_GM);
    expect(played(text)).toEqual(expected);
  });

  test("with curly quotation marks, which it keeps", () => {
    const text = NEW_GM.replaceAll("'", "’").replace(/"(.*?)"/g, "“$1”");
    const { scenes, clues } = outlineOf(text);
    expect(boardOf(scenes[1]).cast).toEqual(["1x4 Smugglers in Steps", "1x2 Lookouts in Keeper’s Cottage"]);
    expect(scenes[2].enemyObjective).toBe("Finish the signal");
    expect(clues[2].text).toBe("The last entry says “It answers when the lens is green.”");
  });
});

describe("a form that cannot be read is named", () => {
  test.each([
    ["headings that are only bold", NEW_GM.replace(/^#+ (.*)/gm, "**$1**"), "notAHeading@11"],
    ["headings with no space", NEW_GM.replace(/^## /gm, "##"), "notAHeading@11"],
    ["a scene one level too low", NEW_GM.replace("## Scene 2", "#$&"), "notAHeading@37"],
    ["an unnumbered scene one level too low", NEW_GM.replace("## Scene 3:", "###"), "notAHeading@59"],
    ["two labels on one line", NEW_GM.replace("Gallery\n", "Gallery. "), "buriedLabel@63"],
    ["a label in a quotation", NEW_GM.replace("**Objective", "> $&"), "buriedLabel@35"],
    ["features in a table", NEW_GM.replace(/\*\*Features:\*\* (coil.*)/, "\n|Features|$1|\n|-|-|"), "buriedLabel@44"],
    ["stats in a table", NEW_GM.replace(/Note to.*/, "|Who|Shoot|Nerve|\n|-|-|-|\n|Al|2|1|"), "unlabelledStats@49"],
    ["a bullet above the details", NEW_GM.replace("* **Wants", "* Smokes\n$&"), "strayDetail@20"],
    ["a file saved as Latin-1", new TextDecoder().decode(Buffer.from(NEW_GM, "latin1")), "badCharacters@11"],
    ["a file saved as UTF-16", new TextDecoder().decode(Buffer.from(NEW_GM, "utf16le")), "notText@0"],
    ["a terminal's color codes", `\x1b[1m${NEW_GM}`, "badCharacters@1"],
  ])("%s", (_name, text, warning) => {
    expect(warningsIn(text)).toContain(warning);
  });
});
