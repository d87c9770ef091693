// The geometry of a drawn board: a panel for each zone, and an arrow for each crossing.
import { sum } from "../../rules/engine/numbers";
import type { Crossing, Zone } from "../../rules/model/scene";
import type { Box, Point } from "../geometry";

export const BOARD = { width: 2000, height: 1200 };

/** Around the panels, and between them. */
const GAP = 60;

/** How many panels are in each row, by the number of zones. */
const ROWS = [[], [1], [2], [2, 1], [2, 2], [3, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];

function share(length: number, count: number, index: number): { start: number; size: number } {
  const size = Math.floor((length - GAP * (count + 1)) / count);
  return { start: GAP + index * (size + GAP), size };
}

/** Every second row runs backwards, so that each panel touches the one before it. */
export function panelsFor(zones: number): Box[] {
  const rows = ROWS[zones] ?? [];
  return rows.flatMap((count, row) => {
    const down = share(BOARD.height, rows.length, row);
    return Array.from({ length: count }, (_, index) => {
      const across = share(BOARD.width, count, row % 2 === 0 ? index : count - 1 - index);
      return { x: across.start, y: down.start, width: across.size, height: down.size };
    });
  });
}

/** Along one axis: the facing edges of two spans, or one place `along` the stretch that they share. */
function facing(start: number, size: number, otherStart: number, otherSize: number, along: number): [number, number] {
  const from = Math.max(start, otherStart);
  const to = Math.min(start + size, otherStart + otherSize);
  const shared = Math.round(from + (to - from) * along);
  if (to > from) return [shared, shared];
  return start < otherStart ? [to, from] : [from, to];
}

/** The shortest way from one panel to the other. Between rows it is off-center, to miss the lower zone's name. */
function wayBetween(one: Box, other: Box): [Point, Point] {
  const [x, otherX] = facing(one.x, one.width, other.x, other.width, 0.88);
  const [y, otherY] = facing(one.y, one.height, other.y, other.height, 0.6);
  return [
    { x, y },
    { x: otherX, y: otherY },
  ];
}

function lengthOf([from, to]: [Point, Point]): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** A panel for each zone, by its id. Zones trade places for as long as that shortens the arrows. */
export function arrangeZones(zones: readonly Zone[], crossings: readonly Crossing[]): Map<string, Box> {
  const panels = new Map(panelsFor(zones.length).map((panel, index) => [zones[index]?.id ?? "", panel]));
  const totalLength = (): number =>
    sum(
      crossings.map(({ between }) => {
        const [one, other] = between.map((id) => panels.get(id));
        return one && other ? lengthOf(wayBetween(one, other)) : 0;
      }),
    );
  const swap = (one: string, other: string): void => {
    const [first, second] = [one, other].map((id) => panels.get(id));
    if (first && second) panels.set(one, second).set(other, first);
  };
  let shortest = Infinity;
  while (totalLength() < shortest) {
    shortest = totalLength();
    for (const one of panels.keys()) {
      for (const other of panels.keys()) {
        const before = totalLength();
        swap(one, other);
        if (totalLength() >= before) swap(one, other);
      }
    }
  }
  return panels;
}

const ARROW = { reach: 42, head: 38, headWidth: 36, shaftWidth: 17 };

/** The outline of an arrow with a head at each end, which reaches into both panels. */
export function arrowBetween(one: Box, other: Box): Point[] {
  const way = wayBetween(one, other);
  const [from, to] = way;
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const { head, headWidth, shaftWidth } = ARROW;
  const tip = lengthOf(way) / 2 + ARROW.reach;
  const half = [
    [tip - head, -shaftWidth],
    [tip - head, -headWidth],
    [tip, 0],
    [tip - head, headWidth],
    [tip - head, shaftWidth],
  ];
  return [1, -1].flatMap((side) =>
    half.map(([along = 0, across = 0]) => ({
      x: Math.round((from.x + to.x) / 2 + side * (along * Math.cos(angle) - across * Math.sin(angle))),
      y: Math.round((from.y + to.y) / 2 + side * (along * Math.sin(angle) + across * Math.cos(angle))),
    })),
  );
}

/** The centers of places for tokens in an area, nearest its middle first. There is always at least one. */
export function standingPlaces({ x, y, width, height }: Box, spacing: number): Point[] {
  const offsets = (length: number): number[] => {
    const eachSide = Math.max(0, Math.floor((length - spacing) / 2 / spacing));
    return Array.from({ length: 2 * eachSide + 1 }, (_, index) => (index - eachSide) * spacing);
  };
  const places = offsets(height).flatMap((down) => offsets(width).map((across) => ({ across, down })));
  // A row fills before the next one starts.
  const distance = ({ across, down }: (typeof places)[number]): number => Math.abs(across) + 3 * Math.abs(down);
  return places
    .sort((one, other) => distance(one) - distance(other))
    .map(({ across, down }) => ({ x: Math.round(x + width / 2 + across), y: Math.round(y + height / 2 + down) }));
}
