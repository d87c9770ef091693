import { expect, test } from "vitest";
import { freePlaces } from "../../src/features/tokens/free-places";

const area = { x: 250, y: 200, width: 550, height: 300 };
const squares = (taken, count) => freePlaces(area, 100, taken, count).map(({ x, y }) => `${x / 100},${y / 100}`);

test("tokens stand side by side in the middle, on whole squares", () => {
  expect(squares([], 3)).toEqual(["4,3", "5,3", "6,3"]);
});

test("a token off the grid blocks every square that it touches", () => {
  expect(squares([{ x: 450, y: 250, width: 100, height: 100 }], 3)).toEqual(["4,4", "5,4", "6,4"]);
});

test("a crowd takes more rows, and no more than there is room for", () => {
  expect(squares([], 6)).toEqual(["3,3", "4,3", "5,3", "6,3", "7,3", "5,2"]);
  expect(new Set(squares([{ x: 300, y: 200, width: 200, height: 200 }], 50)).size).toBe(11);
});
