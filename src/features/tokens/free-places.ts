// Free squares for new tokens.
import type { Box } from "../../analysis/geometry";

export type Place = Pick<Box, "x" | "y">;

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

function fromTheMiddle(values: number[]): number[] {
  const middle = ((values[0] ?? 0) + (values.at(-1) ?? 0)) / 2;
  return values.toSorted((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
}

/**
 * Side by side in one row, as near the middle as there is room; failing that, in several. Fewer if the area is full.
 */
export function freePlaces(
  area: Box,
  size: number,
  taken: readonly Box[],
  count: number,
  allowed?: (place: Place) => boolean,
): Place[] {
  const inside = (start: number, length: number): number[] =>
    range(Math.ceil(start / size), Math.floor((start + length) / size));
  const touched = (start: number, length: number): number[] =>
    range(Math.floor(start / size), Math.ceil((start + length) / size));
  const squaresUnder = ({ x, y, width, height }: Box): string[] =>
    touched(y, height).flatMap((row) => touched(x, width).map((column) => `${column},${row}`));
  const busy = new Set(taken.flatMap(squaresUnder));
  const columns = inside(area.x, area.width);
  const rows = fromTheMiddle(inside(area.y, area.height));
  const isFree = (column: number, row: number): boolean =>
    !busy.has(`${column},${row}`) && (allowed?.({ x: column * size, y: row * size }) ?? true);
  const placesIn = (row: number, chosen: number[]): Place[] =>
    chosen.map((column) => ({ x: column * size, y: row * size }));

  const starts = fromTheMiddle(columns.slice(0, Math.max(0, columns.length - count + 1)));
  for (const row of rows) {
    const start = starts.find((first) => range(first, first + count).every((column) => isFree(column, row)));
    if (start !== undefined) return placesIn(row, range(start, start + count));
  }
  const places: Place[] = [];
  for (const row of rows) {
    const free = fromTheMiddle(columns)
      .filter((column) => isFree(column, row))
      .slice(0, count - places.length);
    places.push(
      ...placesIn(
        row,
        free.sort((one, other) => one - other),
      ),
    );
    if (places.length === count) break;
  }
  return places;
}
