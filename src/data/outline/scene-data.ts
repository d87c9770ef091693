// An outline's scene as Foundry V13 stores one. The build and the importer both use this.
import type { Box, Point } from "../../analysis/geometry";
import { arrangeZones, BOARD, standingPlaces } from "../../analysis/outline/board";
import { isHostile } from "../../analysis/outline/cast";
import type { Outline, OutlineScene } from "../../analysis/outline/model";
import { journalId } from "../../analysis/outline/read";
import { groupsBySize } from "../../analysis/outline/scaling";
import { stableId } from "../../analysis/stable-id";
import { isMet } from "../../rules/story/entries";
import type { JsonObject } from "../json";
import { arrowDrawings, labelSize, regionData, type SceneLayout, textDrawing } from "../scene-layout";
import { asFlags, systemPath } from "../system";
import { type CastPlan, castToken, groupsFor, type ScenePlan, startsHidden } from "./plan";

/** What a scene needs to know of one of the cast's actors. */
export interface CastActor {
  prototype: JsonObject;
  /** Null unless it is a group of mooks. */
  heads: number | null;
}

export interface SceneData extends JsonObject {
  _id: string;
  name: string;
  background: { src: string };
  regions: JsonObject[];
  drawings: JsonObject[];
  tokens: JsonObject[];
}

export interface MadeScene {
  /** Without its flags. */
  data: SceneData;
  flags: { layout: SceneLayout; plan: ScenePlan; map: { src: string; isBoard?: boolean } };
}

// Foundry's CONST.REGION_VISIBILITY and CONST.GRID_TYPES.
const ON_REGION_LAYER = 0;
const ALWAYS = 2;
const GRIDLESS = 0;

/** On a map, and on a backdrop, where a token is there for its face. */
const TOKEN_SIZES = { map: 100, backdrop: 170 };
const SPACING = 1.4;

/** The same on every shipped backdrop. */
const PLAQUE = { x: 400, y: 50, width: 1200, height: 120 };
const FLOOR = { x: 100, y: 740, width: 1800, height: 200 };

interface Surface {
  src: string;
  width: number;
  height: number;
  tokenSize: number;
  /** By zone id. */
  boxes: Map<string, Box>;
  /** The picture does not show where the zones are. */
  isBare: boolean;
}

export function boardPicture(zones: number): string {
  return systemPath(`assets/boards/${zones}.svg`);
}

function surfaceOf({ map, zones, crossings, backdrop }: OutlineScene): Surface {
  const panels = arrangeZones(zones, crossings);
  if (!map && zones.length === 0)
    return { ...BOARD, src: backdrop, tokenSize: TOKEN_SIZES.backdrop, boxes: panels, isBare: false };
  if (!map)
    return {
      ...BOARD,
      src: boardPicture(zones.length),
      tokenSize: TOKEN_SIZES.map,
      boxes: panels,
      isBare: false,
    };
  const isBare = zones.some(({ box }) => !box);
  const across = map.width / BOARD.width;
  const down = map.height / BOARD.height;
  const stretched = ({ x, y, width, height }: Box): Box => ({
    x: Math.round(x * across),
    y: Math.round(y * down),
    width: Math.round(width * across),
    height: Math.round(height * down),
  });
  const boxes = new Map(
    [...panels].map(([id, panel]) => [id, (!isBare && zones.find((zone) => zone.id === id)?.box) || stretched(panel)]),
  );
  return { ...map, tokenSize: TOKEN_SIZES.map, boxes, isBare };
}

/** Gives out a zone's places in turn. A crowd that is too large for it stands overlapping. */
function placeFinder({ boxes, width, height, tokenSize }: Surface): (zone: string) => Point {
  const used = new Map<string, number>();
  const strip = labelSize(width).height;
  return (zone) => {
    const box = boxes.get(zone);
    const area = box
      ? { ...box, y: box.y + strip, height: Math.max(1, box.height - strip) }
      : { ...FLOOR, width: width - 2 * FLOOR.x, y: (FLOOR.y * height) / BOARD.height };
    const places = standingPlaces(area, tokenSize * SPACING);
    const count = used.get(zone) ?? 0;
    used.set(zone, count + 1);
    const { x, y } = places[count % places.length] ?? area;
    return { x: x + (Math.floor(count / places.length) % 4) * 12, y };
  };
}

function startOf({ starts, zones }: OutlineScene): string {
  return starts.find(({ when }) => !when)?.zone ?? zones[0]?.id ?? "";
}

function planCast(
  scene: OutlineScene,
  heroes: number,
  actorOf: (id: string) => CastActor,
  findPlace: (zone: string) => Point,
): CastPlan[] {
  const farthest = scene.zones.findLast(({ id }) => id !== startOf(scene))?.id ?? startOf(scene);
  return scene.cast.map((member, index) => {
    const { actor, zones, hidden, when } = member;
    const own = actorOf(actor.id).heads;
    const groups = groupsBySize(member, own && (member.heads ?? own), heroes);
    const hostile = isHostile(member);
    const mention = scene.cast.slice(0, index).filter((other) => other.actor === actor).length;
    const places = Array.from({ length: Math.max(...groups.map(({ length }) => length)) }, (_, group) => ({
      key: `${actor.id} ${mention} ${group}`,
      ...findPlace(zones[group % zones.length] ?? (hostile ? farthest : startOf(scene))),
    }));
    return { actor: actor.id, hostile, hidden, isMook: own !== null, groups, places, ...(when && { when }) };
  });
}

/** Each clock, and the token of anything that it moves. */
function planClocks(
  { id: map, clocks }: OutlineScene,
  { tokenSize }: Surface,
  findPlace: (zone: string) => Point,
): { clocks: ScenePlan["clocks"]; props: JsonObject[] } {
  const props: JsonObject[] = [];
  const planned = clocks.map(({ moves, ...clock }) => {
    if (!moves) return clock;
    const token = stableId(map, "prop", clock.name);
    const corners = new Map(
      [...new Set(moves.zones)].filter(Boolean).map((zone) => {
        const { x, y } = findPlace(zone);
        return [zone, { x: x - tokenSize / 2, y: y - tokenSize / 2 }];
      }),
    );
    const places = moves.zones.map((zone) => corners.get(zone) ?? null);
    props.push({
      _id: token,
      name: moves.name,
      texture: { src: moves.picture },
      ...places[0],
      ...PROP_LOOK,
      ...asFlags({ prop: { ticks: 0 } }),
    });
    return { ...clock, prop: { map, token, places } };
  });
  return { clocks: planned, props };
}

/** A neutral token whose name shows on hover, in Foundry's numbers. */
const PROP_LOOK = { disposition: 0, displayName: 30, lockRotation: true };

/** For the party that the outline is written for, and before any flag is set. "Stage" corrects it. */
function firstTokens(id: string, plan: ScenePlan, actorOf: (id: string) => CastActor, size: number): JsonObject[] {
  const members = plan.cast
    .filter(({ when }) => isMet(when, []))
    .toSorted((one, other) => Number(other.hostile) - Number(one.hostile));
  const tokens = members.flatMap((member) =>
    groupsFor(member, plan.heroes).flatMap((heads, group) => {
      const place = member.places[group];
      return place
        ? {
            ...castToken(actorOf(member.actor).prototype, member, place, heads, size),
            hidden: startsHidden(member, plan),
          }
        : [];
    }),
  );
  return tokens.map((token, index) => ({ ...token, _id: stableId(id, "token", String(index)) }));
}

function drawingsOn({ id, place, zones, crossings, map }: OutlineScene, { boxes, width }: Surface): JsonObject[] {
  const { fontSize, height } = labelSize(width);
  if (!map && zones.length === 0)
    return [
      {
        _id: stableId(id, "name"),
        ...textDrawing(place, PLAQUE, place.length > 36 ? 36 : 60),
        ...asFlags({ label: { zone: "" } }),
      },
    ];
  const labels = zones.flatMap((zone) => {
    const box = boxes.get(zone.id);
    return box
      ? {
          _id: stableId(zone.id, "label"),
          ...textDrawing(zone.name, { ...box, height }, fontSize),
          ...asFlags({ label: { zone: zone.id } }),
        }
      : [];
  });
  const arrows = map ? [] : arrowDrawings(crossings, (zone) => boxes.get(zone));
  return [...labels, ...arrows.map((arrow, index) => ({ ...arrow, _id: stableId(id, "arrow", String(index)) }))];
}

/** `author` is the id of a user, which a drawing must name. */
export function makeScene(
  scene: OutlineScene,
  outline: Outline,
  actorOf: (id: string) => CastActor,
  author: string,
): MadeScene {
  const { id, page, zones, crossings, features, rest, starts, ambush, warningShots, arrival, next } = scene;
  const surface = surfaceOf(scene);
  const { src, width, height, tokenSize, boxes, isBare } = surface;
  const findPlace = placeFinder(surface);
  const { clocks, props } = planClocks(scene, surface, findPlace);
  const order = outline.scenes.indexOf(scene);
  const plan: ScenePlan = {
    outline: outline.id,
    outlineTitle: outline.title,
    order,
    title: page.title,
    journal: journalId(outline.id, page.part),
    page: page.id,
    heroes: outline.heroes,
    cast: planCast(scene, outline.heroes, actorOf, findPlace),
    clocks,
    rest,
    starts,
    ambush,
    warningShots,
    arrival,
    next,
  };
  const data: SceneData = {
    _id: id,
    name: scene.place,
    width,
    height,
    padding: 0,
    tokenVision: false,
    navigation: true,
    navOrder: order,
    grid: { type: GRIDLESS, size: tokenSize },
    background: { src },
    thumb: src,
    // Foundry draws hatching over a region that is always visible.
    regions: zones.map((zone, index) => regionData(zone, boxes.get(zone.id), index, isBare ? ALWAYS : ON_REGION_LAYER)),
    drawings: drawingsOn(scene, surface).map((drawing) => ({ ...drawing, author })),
    tokens: [...firstTokens(id, plan, actorOf, tokenSize), ...props],
  };
  const layout = {
    zones: zones.map((zone) => zone.id),
    crossings,
    features,
    objective: scene.enemyObjective,
    start: startOf(scene),
  };
  // The picture's address is repeated, in case V14 drops the background.
  return { data, flags: { layout, plan, map: { src, isBoard: !scene.map && zones.length > 0 } } };
}
