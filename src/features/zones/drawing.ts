// Zones on the canvas: a Region each, and a Drawing for its name, since Foundry does not print a region's.
import { asFlags, createIn, flagOf, update } from "../../platform/foundry/documents";
import type { Box } from "../tokens/free-places";

const COLOURS = ["#b08a3e", "#9c2119", "#2f7087", "#3f7a4c"];
const SPARE_PLACES = 4;
const MAIN_ROW = { top: 0.14, height: 0.62 };
const SPARE_ROW = { top: 0.77, height: 0.22 };

function labelsOf(scene: Scene, zone: string): DrawingDocument[] {
  return scene.drawings.filter((drawing) => flagOf<{ zone: string }>(drawing, "label")?.zone === zone);
}

function wasDrawnBySystem(region: RegionDocument): boolean {
  return flagOf(region, "drawn") !== undefined;
}

function boxFor(scene: Scene, place: number, places: number, { top, height }: typeof MAIN_ROW): Box {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const margin = Math.round(sceneWidth / 200);
  const width = Math.floor(sceneWidth / places);
  const box = {
    x: sceneX + place * width + margin,
    y: sceneY + sceneHeight * top,
    width: width - 2 * margin,
    height: sceneHeight * height,
  };
  return { x: Math.round(box.x), y: Math.round(box.y), width: box.width, height: Math.round(box.height) };
}

/** The first zones share the scene as columns. Later ones take the free places in a strip below, and nothing moves. */
function boxesFor(scene: Scene, count: number, drawn: readonly RegionDocument[]): Box[] {
  const row = (places: number, at: typeof MAIN_ROW): Box[] =>
    Array.from({ length: places }, (_, place) => boxFor(scene, place, places, at));
  if (drawn.length === 0) return row(count, MAIN_ROW);
  const isTaken = ({ x, y, width, height }: Box): boolean =>
    drawn.some((region) => region.testPoint({ x: x + width / 2, y: y + height / 2, elevation: 0 }));
  const places = [...row(SPARE_PLACES, SPARE_ROW), ...row(SPARE_PLACES, MAIN_ROW)];
  return places.toSorted((one, other) => Number(isTaken(one)) - Number(isTaken(other)));
}

/** Where the name goes: along the top of a rectangle, or at the middle of any other shape. */
function labelBox(region: RegionDocument, height: number): Box {
  const shape: { x?: number; y?: number; width?: number; points?: number[] } = { ...region.toObject().shapes[0] };
  const { points, width = 0 } = shape;
  const middle = (axis: number): number => {
    const values = (points ?? []).filter((_, index) => index % 2 === axis);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const x = points ? middle(0) : (shape.x ?? 0);
  const y = points ? middle(1) : (shape.y ?? 0);
  return width > 0
    ? { x, y, width, height }
    : { x: Math.round(x - 3 * height), y: Math.round(y - height / 2), width: 6 * height, height };
}

export async function labelZone(region: RegionDocument): Promise<void> {
  const scene = region.parent;
  if (!scene || !region.id) return;
  const fontSize = Math.min(96, Math.max(24, Math.round(scene.dimensions.sceneWidth / 45)));
  const { x, y, width, height } = labelBox(region, Math.round(fontSize * 2.6));
  const label = { x, y, text: region.name, shape: { type: "r", width, height } };
  const [existing] = labelsOf(scene, region.id);
  const look = { fontSize, textColor: "#fbf4e2", strokeWidth: 0, locked: true, author: game.user.id };
  if (existing) await update(existing, label);
  else await createIn(scene, "Drawing", [{ ...label, ...look, ...asFlags({ label: { zone: region.id } }) }]);
}

export async function unlabelZone(scene: Scene, zone: string): Promise<void> {
  for (const label of labelsOf(scene, zone)) await label.delete();
}

export async function drawZones(scene: Scene, zones: { id: string; name: string }[]): Promise<void> {
  const drawn = scene.regions.filter(wasDrawnBySystem);
  const boxes = boxesFor(scene, zones.length, drawn);
  const regions = zones.map(({ id, name }, index) => ({
    _id: id,
    name,
    color: COLOURS[(drawn.length + index) % COLOURS.length],
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    shapes: [{ type: "rectangle", ...boxes[index % boxes.length] }],
    ...asFlags({ drawn: true }),
  }));
  if (regions.length > 0) await createIn(scene, "Region", regions);
}

/** A region that the GM drew is theirs, and stays. */
export async function eraseZone(scene: Scene, zone: string): Promise<void> {
  const region = scene.regions.get(zone);
  await unlabelZone(scene, zone);
  if (region && wasDrawnBySystem(region)) await region.delete();
}
