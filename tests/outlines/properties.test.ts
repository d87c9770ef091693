import fc from "fast-check";
import { expect, test } from "vitest";
import { EXAMPLE_OUTLINE } from "../../src/features/outlines/example";
import { NEW_GM, read } from "./reading";

const LINES = `${NEW_GM}${EXAMPLE_OUTLINE}`.split("\n");
const MARKS = ["", "", "- ", "  - ", "1. ", "> ", "! ", "# ", "### ", "```", "<!--", "-->", "|", "|-|", "===", "\t"];
const LABELS = ["Map", "Next", "Start", "Chase", "Crossings", "Heroes", "Moves", "Knows", "Then", "Rest", "Clues"];

const sampleLine = fc.constantFrom(...LINES);
const line = fc.oneof(
  { weight: 4, arbitrary: sampleLine },
  fc.tuple(sampleLine, fc.nat(60)).map(([text, length]) => text.slice(0, length)),
  fc.tuple(fc.constantFrom(...LABELS), fc.string()).map(([label, text]) => `${label}: ${text}`),
  fc.constantFrom("", "<script>"),
  fc.string({ unit: "grapheme" }),
);
const outlines = fc
  .array(fc.tuple(fc.constantFrom(...MARKS), line), { maxLength: 40, size: "max" })
  .map((lines) => `## Pier\n${lines.map((parts) => parts.join("")).join("\n")}`);

test("any jumble of lines is read without throwing, with problems on its own lines and no HTML let through", () => {
  fc.assert(
    fc.property(outlines, (text) => {
      const { outline, problems } = read(text);
      const lineCount = text.split(/[\n\r\x85\u2028\u2029]/).length;
      expect(problems.filter(({ line }) => !Number.isInteger(line) || line < 0 || line > lineCount)).toEqual([]);
      expect(problems.some(({ line }) => line === 0)).toBe(outline === null);
      expect(outline?.pages.map(({ html }) => html).join("") ?? "").not.toContain("<script");
    }),
    { seed: 1931, numRuns: 200 },
  );
});
