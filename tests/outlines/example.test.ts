import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE_OUTLINE } from "../../src/features/outlines/example";
import { read } from "./reading";

test("the window's example is the first one in the manual", () => {
  const manual = readFileSync(new URL("../../docs/outlines.md", import.meta.url), "utf8");
  expect(EXAMPLE_OUTLINE).toBe(/```markdown\n(.*?)```/s.exec(manual)?.[1]);
});

test("the example is three scenes, with no problem", () => {
  const { outline, problems } = read(EXAMPLE_OUTLINE);
  expect(problems).toEqual([]);
  expect(outline?.scenes.map(({ place }) => place)).toEqual(["The Market", "Dunmore's Ice House", "The Thaw"]);
});
