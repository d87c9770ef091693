import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readYaml } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";

const english = readFileSync("lang/en.json", "utf8");

it("names only buttons and boxes that the interface has", () => {
  const text = readYaml(ROOT, "rules")
    .flatMap(({ entry }) => entry.pages.map((page) => page.text))
    .join(" ")
    .replace(/\s+/g, " ");
  const named = [...text.matchAll(/\b(?:press|presses|tick)(?: its)? \*\*(.+?)\*\*/gi)].map(([, label]) => label);
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((label) => !english.includes(`: ${JSON.stringify(label)}`))).toEqual([]);
});
