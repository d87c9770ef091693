import { expect, test } from "vitest";
import { largestThat, shortened } from "../../src/features/print/fit";

test.each([
  ["one two three", 13, "one two three"],
  ["one two three", 10, "one two…"],
  ["one two three", 7, "one two…"],
  ["梁静虚是一位学者", 3, "梁静虚…"],
  ["ab😀cd", 3, "ab…"],
])("%s cut to %i is %s", (text, length, expected) => {
  expect(shortened(text, length)).toBe(expected);
});

test("the search finds every boundary", () => {
  for (let limit = -1; limit <= 21; limit++)
    expect(largestThat(20, (value) => value <= limit)).toBe(Math.min(20, Math.max(0, limit)));
});
