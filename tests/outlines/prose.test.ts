import { describe, expect, test } from "vitest";
import { inScene, read, sceneOf } from "./reading";

const pageOf = (body: string): string | undefined => read(inScene(body)).outline?.scenes[0].page.html;

describe("text that is not understood stays on the page", () => {
  test.each([
    "The fog is thick.",
    "Weather: wet",
    "Note: Ida is lying.",
    "If they ask, she shrugs.",
    "Charm will not work on her.",
  ])("“%s”, with no problem", (line) => {
    expect(sceneOf(line).page).toMatchObject({ html: `<p>${line}</p>`, cues: [] });
  });

  test("a table of random results, with no problem", () => {
    expect(sceneOf("|Roll|Result|\n|-|-|\n|1|Rain|").page.html).toContain("<td>Rain</td>");
  });

  test.each([
    ["Roll: Look (Perception 2)\n- Prize: a chip", ["Look (Perception 2)", "Prize: a chip"]],
    ["Zoens: Gate, Shed", ["Zoens: Gate, Shed"]],
    ["Rest: a nap", ["a nap"]],
    ["Map: on a napkin", ["on a napkin"]],
    ["Next: Nowhere", ["Nowhere"]],
    ["See [[Nowhere]].", ["See Nowhere."]],
  ])("%j, which cannot be read", (body, kept) => {
    const html = pageOf(body);
    for (const text of kept) expect(html).toContain(text);
    expect(html).not.toContain("[[/cue");
  });
});

test("a page's headings start under its title, and skip no level", () => {
  const html = pageOf("#### Tide\n###### Ebb\n#### Wind");
  expect(html?.match(/<\/?h\d>/g)?.join("")).toBe("<h2></h2><h3></h3><h2></h2>");
});

describe("HTML stays text", () => {
  const TAG = "<img src=x onerror=alert>";

  test.each([
    TAG,
    `> ${TAG}`,
    `! ${TAG}`,
    `### ${TAG}`,
    `<!-- ${TAG} -->`,
    `|${TAG}|\n|-|`,
    `Zones: ${TAG}`,
    `Read aloud: ${TAG}`,
    `Roll: ${TAG} (Lore 2)`,
    `Roll: Read (Lore 2)\n- Prize: ${TAG}`,
    `Clue: A boot. ${TAG}`,
    `Letter: From Al\n> ${TAG}`,
    `Person: Ida, ${TAG}`,
    `Flag: ${TAG}`,
    `@[Pier]{${TAG}}`,
  ])("in %j", (body) => {
    const html = pageOf(body);
    expect(html).toContain("&lt;img src=x onerror=alert&gt;");
    expect(html).not.toContain("<img");
  });

  test("a link to a script is no link", () => {
    expect(pageOf("[Go](javascript:alert(1))")).toBe("<p>[Go](javascript:alert(1))</p>");
  });
});
