// Zones on the canvas: a Region each, and a Drawing for its name, since Foundry does not print a region's.
import { type Box, overlaps } from "../../analysis/geometry";
import { arrowDrawings, labelSize, regionData, textDrawing } from "../../data/scene-layout";
import { asFlags } from "../../data/system";
import { createIn, flagOf, update } from "../../platform/foundry/documents";
import type { Crossing, Zone } from "../../rules/model/scene";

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

/** Undefined unless the region is one rectangle. */
export function boxOf(region: RegionDocument | undefined): Box | undefined {
  const [shape, ...more] = region?.toObject().shapes ?? [];
  if (shape?.type !== "rectangle" || more.length > 0) return undefined;
  // The types package does not narrow a shape by its type.
  const { x, y, width, height } = shape as Box;
  return { x, y, width, height };
}

/** A free place in the strip below the first zones, as near as there is to the zone that it adjoins. Nothing moves. */
function spareBox(scene: Scene, taken: readonly Box[], neighbor: Box | undefined): Box | undefined {
  const quarters = (row: typeof MAIN_ROW): Box[] =>
    Array.from({ length: SPARE_PLACES }, (_, place) => boxFor(scene, place, SPARE_PLACES, row));
  const { y, height } = boxFor(scene, 0, 1, SPARE_ROW);
  const below = taken.map(({ x, width }) => ({ x, y, width, height }));
  const distance = (box: Box): number =>
    neighbor ? Math.abs(box.x + box.width / 2 - neighbor.x - neighbor.width / 2) : 0;
  const places = [
    ...[...below, ...quarters(SPARE_ROW)].sort((one, other) => distance(one) - distance(other)),
    ...quarters(MAIN_ROW),
  ];
  return places.find((place) => !taken.some((box) => overlaps(box, place))) ?? places[0];
}

/** By zone id. The first zones share the scene as columns. */
function boxesFor(scene: Scene, zones: readonly Zone[], crossings: readonly Crossing[]): Map<string, Box | undefined> {
  const drawn = scene.regions.filter(wasDrawnBySystem);
  if (drawn.length === 0)
    return new Map(zones.map(({ id }, place) => [id, boxFor(scene, place, zones.length, MAIN_ROW)]));
  const boxes = new Map(drawn.map((region) => [region.id ?? "", boxOf(region)]));
  for (const { id } of zones) {
    const neighbor = crossings
      .filter(({ between }) => between.includes(id))
      .flatMap(({ between }) => between.flatMap((other) => boxes.get(other) ?? []));
    boxes.set(
      id,
      spareBox(
        scene,
        [...boxes.values()].flatMap((box) => box ?? []),
        neighbor.at(-1),
      ),
    );
  }
  return boxes;
}

/** Widens the zone that was drawn beside this box, so that no hole is left where it was. */
async function fillHole(scene: Scene, hole: Box): Promise<void> {
  const reach = {
    ...hole,
    x: hole.x - scene.dimensions.sceneWidth / 50,
    width: hole.width + scene.dimensions.sceneWidth / 25,
  };
  for (const region of scene.regions.filter(wasDrawnBySystem)) {
    const box = boxOf(region);
    if (box?.y !== hole.y || box.height !== hole.height || !overlaps(box, reach)) continue;
    const x = Math.min(box.x, hole.x);
    const width = Math.max(box.x + box.width, hole.x + hole.width) - x;
    await update(region, { shapes: [{ type: "rectangle", ...box, x, width }] });
    return;
  }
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
  const { fontSize, height } = labelSize(scene.dimensions.sceneWidth);
  const label = textDrawing(region.name, labelBox(region, height), fontSize);
  const [existing] = labelsOf(scene, region.id);
  const { x, y, text, shape } = label;
  if (existing) await update(existing, { x, y, text, shape });
  else
    await createIn(scene, "Drawing", [{ ...label, author: game.user.id, ...asFlags({ label: { zone: region.id } }) }]);
}

/** Only a board that was drawn from an outline has arrows to keep in step. */
export async function redrawArrows(scene: Scene, crossings: readonly Crossing[]): Promise<void> {
  if (!flagOf<{ isBoard: boolean }>(scene, "map")?.isBoard) return;
  for (const arrow of scene.drawings.filter((drawing) => flagOf(drawing, "arrow") !== undefined)) await arrow.delete();
  const arrows = arrowDrawings(crossings, (zone) => boxOf(scene.regions.get(zone)));
  if (arrows.length > 0)
    await createIn(
      scene,
      "Drawing",
      arrows.map((arrow) => ({ ...arrow, author: game.user.id })),
    );
}

export async function unlabelZone(scene: Scene, zone: string): Promise<void> {
  for (const label of labelsOf(scene, zone)) await label.delete();
}

export async function drawZones(scene: Scene, zones: readonly Zone[], crossings: readonly Crossing[]): Promise<void> {
  const drawn = scene.regions.filter(wasDrawnBySystem);
  const boxes = boxesFor(scene, zones, crossings);
  const regions = zones.map((zone, index) =>
    regionData(zone, boxes.get(zone.id), drawn.length + index, CONST.REGION_VISIBILITY.ALWAYS),
  );
  if (regions.length > 0) await createIn(scene, "Region", regions);
}

/** A region that the GM drew is theirs, and stays. */
export async function eraseZone(scene: Scene, zone: string): Promise<void> {
  const region = scene.regions.get(zone);
  await unlabelZone(scene, zone);
  if (!region || !wasDrawnBySystem(region)) return;
  const hole = boxOf(region);
  await region.delete();
  if (hole) await fillHole(scene, hole);
}
