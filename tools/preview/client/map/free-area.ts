export type Box = Record<"left" | "top" | "right" | "bottom", number>;
export type Point = Record<"x" | "y", number>;
export type Size = Record<"width" | "height", number>;

/** A place for the scene: its top left corner in the window, and its scale. */
export type Placement = Record<"x" | "y" | "scale", number>;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function overlaps(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** The rectangles inside `area` that touch no obstacle, and cannot be made larger. */
function freeAreas(area: Box, obstacles: Box[]): Box[] {
  if (area.left >= area.right || area.top >= area.bottom) return [];
  const obstacle = obstacles.find((each) => overlaps(each, area));
  if (!obstacle) return [area];
  return [
    { ...area, left: obstacle.right },
    { ...area, right: obstacle.left },
    { ...area, top: obstacle.bottom },
    { ...area, bottom: obstacle.top },
  ].flatMap((side) => freeAreas(side, obstacles));
}

function placedIn({ left, top, right, bottom }: Box, { width, height }: Size, centre: Point): Placement {
  const scale = Math.min((right - left) / width, (bottom - top) / height);
  return {
    x: clamp(centre.x - (width * scale) / 2, left, right - width * scale),
    y: clamp(centre.y - (height * scale) / 2, top, bottom - height * scale),
    scale,
  };
}

/** The largest placement that no obstacle covers, as near `centre` as it can be. With no room at all, it ignores them. */
export function largestFit(scene: Size, area: Box, obstacles: Box[], centre: Point): Placement {
  const placements = freeAreas(area, obstacles).map((free) => placedIn(free, scene, centre));
  return placements.sort((one, other) => other.scale - one.scale)[0] ?? placedIn(area, scene, centre);
}
