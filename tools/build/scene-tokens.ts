// Places the tokens of an adventure's scene.
import type { ActorOrItem, TokenSource } from "./pack-schemas";
import { prototypeToken } from "./prototype-token";
import type { JsonObject } from "../../src/data/json";
import { contains, findZone, labelHeight, type Point, type Size, type Zone } from "./scene-geometry";

export interface Placement {
  mapSize: Size;
  tokenSize: number;
  zones: Zone[];
  tokens: TokenSource[];
}

/** The least distance between the centers of two tokens in a row, in token widths. */
const COLUMN_SPACING = 1.4;

/** The center of one of `count` tokens that are spread in even rows below the zone's name. */
function spreadInZone({ name, box }: Zone, index: number, count: number, { mapSize, tokenSize }: Placement): Point {
  const columnsThatFit = Math.max(1, Math.floor(box.width / (tokenSize * COLUMN_SPACING)));
  const columns = Math.min(count, columnsThatFit);
  const rows = Math.ceil(count / columns);
  const top = box.y + labelHeight(mapSize);
  const height = box.height - labelHeight(mapSize);
  if (rows * tokenSize > height) {
    throw new Error(`the zone "${name}" has no room below its name for ${count} token(s).`);
  }
  const column = index % columns;
  const row = Math.floor(index / columns);
  return { x: box.x + (box.width * (column + 0.5)) / columns, y: top + (height * (row + 0.5)) / rows };
}

function centerOf(token: TokenSource, placement: Placement): Point {
  const { actor, x, y } = token;
  const zone = token.zone === undefined ? undefined : findZone(placement.zones, token.zone);
  if (x !== undefined && y !== undefined) {
    const area = zone?.box ?? { x: 0, y: 0, ...placement.mapSize };
    if (!contains(area, { x, y })) throw new Error(`"${actor}" stands outside ${zone?.name ?? "the map"}.`);
    return { x, y };
  }
  if (!zone) throw new Error(`the token "${actor}" needs a zone, or x and y.`);
  const toSpread = placement.tokens.filter((other) => other.zone === zone.name && other.x === undefined);
  return spreadInZone(zone, toSpread.indexOf(token), toSpread.length, placement);
}

export function buildToken(source: TokenSource, actors: ActorOrItem[], placement: Placement): JsonObject {
  const center = centerOf(source, placement);
  const actor = actors.find(({ name }) => name === source.actor);
  if (!actor) throw new Error(`the token "${source.actor}" is not among the adventure's opposition.`);
  const prototype = prototypeToken(actor);
  const width = Number(prototype.width ?? 1) * placement.tokenSize;
  const height = Number(prototype.height ?? 1) * placement.tokenSize;
  const token = {
    ...prototype,
    name: source.name ?? actor.name,
    actorId: actor._id,
    x: Math.round(center.x - width / 2),
    y: Math.round(center.y - height / 2),
    hidden: source.hidden,
  };
  const { heads } = source;
  if (heads === undefined) return token;
  if (actor.type !== "mook") throw new Error(`"${actor.name}" is not a group of mooks, so it has no heads.`);
  return { ...token, delta: { system: { grit: { value: heads, max: heads } } } };
}
