export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export interface Zone {
  id: string;
  name: string;
  box: Box;
}

/** Boxes that only touch do not overlap. */
export function overlaps(one: Box, other: Box): boolean {
  const horizontally = one.x < other.x + other.width && other.x < one.x + one.width;
  const vertically = one.y < other.y + other.height && other.y < one.y + one.height;
  return horizontally && vertically;
}

/** A point on the edge is outside. */
export function contains(box: Box, point: Point): boolean {
  return overlaps(box, { ...point, width: 0, height: 0 });
}

export function findZone(zones: Zone[], name: string): Zone {
  const zone = zones.find((each) => each.name === name);
  if (zone) return zone;
  const names = zones.map((each) => each.name).join(", ");
  throw new Error(`there is no zone "${name}"; the scene has ${names || "none"}.`);
}

export function labelFontSize(mapSize: Size): number {
  return Math.min(96, Math.max(24, Math.round(mapSize.width / 45)));
}

/** The height of the strip along the top of a zone that shows its name. */
export function labelHeight(mapSize: Size): number {
  return Math.round(labelFontSize(mapSize) * 2.6);
}
