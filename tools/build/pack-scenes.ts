// A scene of the adventure. Its regions, labels and layout are what src/features/zones would have saved.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Crossing } from "../../src/rules/model/scene";
import { type PackDocument, prototypeToken, STATS } from "./pack-documents";
import type { Entry } from "./pack-sources";
import { assetUrl, manifest } from "./project";
import { type Fields, fieldsOf, idOf, list, stableId, text, texts, whole } from "./yaml-fields";

type Size = Record<"width" | "height", number>;
type Point = Record<"x" | "y", number>;
type Box = Point & Size;

interface Zone {
  id: string;
  name: string;
  box: Box;
}

const SCENE_FIELDS = ["_id", "name", "map", "tokenSize", "zones", "crossings", "features", "objective", "tokens"];
const COLOURS = ["#b08a3e", "#9c2119", "#2f7087", "#3f7a4c"];
// Foundry's CONST.REGION_VISIBILITY and CONST.GRID_TYPES.
const ON_ITS_LAYER = 0;
const GRIDLESS = 0;
/** A drawing must name an author, and no user exists yet. */
const AUTHOR = "fmPackBuilder000";

const flagged = (values: object): Fields => ({ flags: { [manifest.id]: values } });
const fontSizeFor = ({ width }: Size): number => Math.min(96, Math.max(24, Math.round(width / 45)));
const labelHeightFor = (size: Size): number => Math.round(fontSizeFor(size) * 2.6);

function sizeOfMap(out: string, map: string): Size {
  const file = join(out, "assets", map);
  if (!existsSync(file)) throw new Error(`the image ${assetUrl(map)} is not in the built system.`);
  const root = /<svg\b[^>]*>/.exec(readFileSync(file, "utf8"))?.[0] ?? "";
  const [width, height] = ["width", "height"].map((name) => Number(new RegExp(`\\s${name}="(\\d+)"`).exec(root)?.[1]));
  if (!width || !height)
    throw new Error(`the map ${map} must be an SVG whose <svg> has a width and a height in pixels.`);
  return { width, height };
}

function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

function zonesOf(scene: Fields, sceneId: string, size: Size): Zone[] {
  const zones: Zone[] = [];
  for (const source of list(scene, "zones")) {
    const zone = fieldsOf(source, ["name", "x", "y", "width", "height"]);
    const name = text(zone, "name");
    const box = {
      x: whole(zone, "x"),
      y: whole(zone, "y"),
      width: whole(zone, "width", 1),
      height: whole(zone, "height", 1),
    };
    if (box.x + box.width > size.width || box.y + box.height > size.height)
      throw new Error(`the zone "${name}" runs off the map.`);
    const under = zones.find((other) => overlap(box, other.box));
    if (under) throw new Error(`the zone "${name}" overlaps "${under.name}".`);
    zones.push({ id: stableId(sceneId, "zone", name), name, box });
  }
  return zones;
}

function zoneNamed(zones: Zone[], name: unknown): Zone {
  const zone = zones.find((each) => each.name === name);
  if (!zone)
    throw new Error(
      `there is no zone ${JSON.stringify(name)}; the scene has ${zones.map((each) => each.name).join(", ") || "none"}.`,
    );
  return zone;
}

function crossingOf(source: unknown, zones: Zone[]): Crossing {
  const [one, other, ...marks] = [source].flat();
  if (one === other || !["", "obstructed"].includes(marks.join())) {
    throw new Error(`the crossing ${JSON.stringify(source)} must be two zones, and then "obstructed" or nothing.`);
  }
  return { between: [zoneNamed(zones, one).id, zoneNamed(zones, other).id], obstructed: marks.length > 0 };
}

/** In the editor's order, which is that of the zones. */
function crossingsOf(scene: Fields, zones: Zone[]): Crossing[] {
  const written = list(scene, "crossings").map((crossing) => crossingOf(crossing, zones));
  return zones.flatMap((one, index) =>
    zones.slice(index + 1).flatMap((other) => {
      const found = written.filter(({ between }) => between.includes(one.id) && between.includes(other.id));
      if (found.length > 1) throw new Error(`the crossing of "${one.name}" and "${other.name}" is listed twice.`);
      return found.map(({ obstructed }) => ({ between: [one.id, other.id], obstructed }));
    }),
  );
}

function regionOf({ id, name, box }: Zone, index: number): PackDocument {
  // The map shows its own zones, and Foundry would hatch a visible region over it.
  const look = { color: COLOURS[index % COLOURS.length], visibility: ON_ITS_LAYER };
  return { _id: id, name, ...look, shapes: [{ type: "rectangle", ...box }], ...flagged({ drawn: true }) };
}

function labelOf({ id, name, box: { x, y, width } }: Zone, size: Size): Fields {
  const look = { fontSize: fontSizeFor(size), textColor: "#fbf4e2", strokeWidth: 0, locked: true, author: AUTHOR };
  const shape = { type: "r", width, height: labelHeightFor(size) };
  return { _id: stableId(id, "label"), x, y, text: name, shape, ...look, ...flagged({ label: { zone: id } }) };
}

/** Even rows, below the zone's name. */
function placeIn({ name, box }: Zone, index: number, count: number, tokenSize: number, labelHeight: number): Point {
  const columns = Math.min(count, Math.max(1, Math.floor(box.width / (tokenSize * 1.4))));
  const rows = Math.ceil(count / columns);
  const room = box.height - labelHeight;
  if (rows * tokenSize > room) throw new Error(`the zone "${name}" has no room below its name for ${count} token(s).`);
  return {
    x: box.x + (box.width * ((index % columns) + 0.5)) / columns,
    y: box.y + labelHeight + (room * (Math.floor(index / columns) + 0.5)) / rows,
  };
}

function centreOf(token: Fields, all: Fields[], zones: Zone[], tokenSize: number, size: Size): Point {
  if (!("x" in token || "y" in token)) {
    const sharing = all.filter((other) => other.zone === token.zone && !("x" in other));
    return placeIn(
      zoneNamed(zones, token.zone),
      sharing.indexOf(token),
      sharing.length,
      tokenSize,
      labelHeightFor(size),
    );
  }
  const centre = { x: whole(token, "x"), y: whole(token, "y") };
  const area = "zone" in token ? zoneNamed(zones, token.zone).box : { x: 0, y: 0, ...size };
  if (!overlap({ ...centre, width: 0, height: 0 }, area))
    throw new Error(`"${token.actor}" stands outside ${token.zone ?? "the map"}.`);
  return centre;
}

function tokenOf(token: Fields, cast: Entry[], centre: Point, tokenSize: number): Fields {
  const actor = cast.find(({ name }) => name === token.actor);
  if (!actor) throw new Error(`the token "${text(token, "actor")}" is not among the adventure's opposition.`);
  if ("heads" in token && actor.type !== "mook")
    throw new Error(`"${actor.name}" is not a group of mooks, so it has no heads.`);
  const heads = "heads" in token && whole(token, "heads", 1);
  const prototype = prototypeToken(actor);
  const width = Number(prototype.width ?? 1) * tokenSize;
  const height = Number(prototype.height ?? 1) * tokenSize;
  return {
    ...prototype,
    name: text(token, "name", actor.name),
    actorId: actor._id,
    x: Math.round(centre.x - width / 2),
    y: Math.round(centre.y - height / 2),
    hidden: token.hidden === true,
    ...(heads && { delta: { system: { grit: { value: heads, max: heads } } } }),
  };
}

/** `out` is the built system, which holds the map. The cast's ids are those that they will have in the world. */
export function completeScene(source: unknown, scope: string, cast: Entry[], out: string): PackDocument {
  const scene = fieldsOf(source, SCENE_FIELDS);
  const _id = idOf(scene, scope, "scene");
  const map = text(scene, "map");
  const tokenSize = whole(scene, "tokenSize", 50, 100);
  const size = sizeOfMap(out, map);
  const zones = zonesOf(scene, _id, size);
  const tokens = list(scene, "tokens").map((token) =>
    fieldsOf(token, ["actor", "name", "zone", "x", "y", "hidden", "heads"]),
  );
  const layout = {
    zones: zones.map(({ id }) => id),
    crossings: crossingsOf(scene, zones),
    features: texts(scene, "features"),
    objective: text(scene, "objective", ""),
  };
  return {
    _id,
    name: text(scene, "name"),
    ...size,
    padding: 0,
    tokenVision: false,
    navigation: true,
    grid: { type: GRIDLESS, size: tokenSize },
    background: { src: assetUrl(map) },
    thumb: assetUrl(map),
    regions: zones.map(regionOf),
    drawings: zones.map((zone) => labelOf(zone, size)),
    tokens: tokens.map((token, index) => ({
      _id: stableId(_id, "token", String(index)),
      ...tokenOf(token, cast, centreOf(token, tokens, zones, tokenSize, size), tokenSize),
    })),
    // The map is named again for src/features/library, in case V14 drops the background.
    ...flagged({ layout, map: { src: assetUrl(map) } }),
    _stats: STATS,
  };
}
