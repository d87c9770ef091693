// A scene of the adventure. Its regions, labels and layout are what src/features/zones would have saved.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Crossing } from "../../src/rules/model/scene";
import { type PackDocument, STATS } from "./pack-documents";
import type { ActorOrItem, SceneSource } from "./pack-schemas";
import { assetUrl, manifest } from "./project";
import type { JsonObject } from "../../src/data/json";
import { findZone, labelFontSize, labelHeight, overlaps, type Size, type Zone } from "./scene-geometry";
import { buildToken } from "./scene-tokens";
import { stableId } from "./stable-id";

const REGION_COLORS = ["#b08a3e", "#9c2119", "#2f7087", "#3f7a4c"];
const LABEL_COLOR = "#fbf4e2";
// Foundry's CONST.REGION_VISIBILITY and CONST.GRID_TYPES.
const VISIBLE_ON_REGION_LAYER = 0;
const GRIDLESS = 0;
/** A drawing must name an author, and no user exists yet. */
const AUTHOR = "fmPackBuilder000";

function readMapSize(out: string, map: string): Size {
  const file = join(out, "assets", map);
  if (!existsSync(file)) throw new Error(`the image ${assetUrl(map)} is not in the built system.`);
  const svgTag = /<svg\b[^>]*>/.exec(readFileSync(file, "utf8"))?.[0] ?? "";
  const width = Number(/\swidth="(\d+)"/.exec(svgTag)?.[1]);
  const height = Number(/\sheight="(\d+)"/.exec(svgTag)?.[1]);
  if (!width || !height) {
    throw new Error(`the map ${map} must be an SVG whose <svg> has a width and a height in pixels.`);
  }
  return { width, height };
}

function buildZones(scene: SceneSource, sceneId: string, mapSize: Size): Zone[] {
  const zones: Zone[] = [];
  for (const { name, ...box } of scene.zones) {
    if (box.x + box.width > mapSize.width || box.y + box.height > mapSize.height) {
      throw new Error(`the zone "${name}" runs off the map.`);
    }
    const overlapped = zones.find((other) => overlaps(box, other.box));
    if (overlapped) throw new Error(`the zone "${name}" overlaps "${overlapped.name}".`);
    zones.push({ id: stableId(sceneId, "zone", name), name, box });
  }
  return zones;
}

/** Sorted by the order of the zones, as the zone editor saves them. */
function buildCrossings(scene: SceneSource, zones: Zone[]): Crossing[] {
  const listed = scene.crossings.map(([from, to, obstructed]) => ({
    ends: [findZone(zones, from), findZone(zones, to)],
    obstructed: obstructed !== undefined,
  }));
  const crossings: Crossing[] = [];
  for (const [index, one] of zones.entries()) {
    for (const other of zones.slice(index + 1)) {
      const [crossing, duplicate] = listed.filter(({ ends }) => ends.includes(one) && ends.includes(other));
      if (duplicate) throw new Error(`the crossing of "${one.name}" and "${other.name}" is listed twice.`);
      if (crossing) crossings.push({ between: [one.id, other.id], obstructed: crossing.obstructed });
    }
  }
  return crossings;
}

function buildRegion({ id, name, box }: Zone, index: number): PackDocument {
  return {
    _id: id,
    name,
    color: REGION_COLORS[index % REGION_COLORS.length],
    // The map already shows the zones, and Foundry would draw hatching over a region that is always visible.
    visibility: VISIBLE_ON_REGION_LAYER,
    shapes: [{ type: "rectangle", ...box }],
    flags: { [manifest.id]: { drawn: true } },
  };
}

function buildLabel({ id, name, box }: Zone, mapSize: Size): JsonObject {
  return {
    _id: stableId(id, "label"),
    x: box.x,
    y: box.y,
    text: name,
    shape: { type: "r", width: box.width, height: labelHeight(mapSize) },
    fontSize: labelFontSize(mapSize),
    textColor: LABEL_COLOR,
    strokeWidth: 0,
    locked: true,
    author: AUTHOR,
    flags: { [manifest.id]: { label: { zone: id } } },
  };
}

/** `actors` are the adventure's copies, whose ids the tokens need. `out` is the built system, which holds the map. */
export function buildScene(scene: SceneSource, adventureId: string, actors: ActorOrItem[], out: string): PackDocument {
  const { name, tokenSize, tokens, features, objective } = scene;
  const _id = scene._id ?? stableId(adventureId, "scene", name);
  const mapUrl = assetUrl(scene.map);
  const mapSize = readMapSize(out, scene.map);
  const zones = buildZones(scene, _id, mapSize);
  const layout = { zones: zones.map(({ id }) => id), crossings: buildCrossings(scene, zones), features, objective };
  return {
    _id,
    name,
    ...mapSize,
    padding: 0,
    tokenVision: false,
    navigation: true,
    grid: { type: GRIDLESS, size: tokenSize },
    background: { src: mapUrl },
    thumb: mapUrl,
    regions: zones.map(buildRegion),
    drawings: zones.map((zone) => buildLabel(zone, mapSize)),
    tokens: tokens.map((token, index) => ({
      _id: stableId(_id, "token", String(index)),
      ...buildToken(token, actors, { mapSize, tokenSize, zones, tokens }),
    })),
    // The map's URL is repeated for src/features/adventure, in case V14 drops the background.
    flags: { [manifest.id]: { layout, map: { src: mapUrl } } },
    _stats: STATS,
  };
}
