// What a scene stores of its zones: a flag that lists them, a Region each, and Drawings for their names and crossings.
import type { Box } from "../analysis/geometry";
import { arrowBetween } from "../analysis/outline/board";
import { clamp } from "../rules/engine/numbers";
import type { Crossing, Zone } from "../rules/model/scene";
import type { JsonObject } from "./json";
import { asFlags } from "./system";

export interface SceneLayout {
  /** The ids of the regions that are zones. */
  zones: string[];
  crossings: Crossing[];
  features: string[];
  objective: string;
  /** The id of the zone in which the party is put. Without one it is the first. */
  start?: string;
}

const REGION_COLORS = ["#b08a3e", "#9c2119", "#2f7087", "#3f7a4c"];
const CREAM = "#fbf4e2";
const RED = "#9c2119";
const INK = "#211a14";

/** Foundry's CONST.DRAWING_FILL_TYPES. */
const SOLID = 1;

export function regionData({ id, name }: Zone, box: Box | undefined, index: number, visibility: number): JsonObject {
  const color = REGION_COLORS[index % REGION_COLORS.length];
  return { _id: id, name, color, visibility, shapes: [{ type: "rectangle", ...box }], ...asFlags({ drawn: true }) };
}

/** `height` is that of the strip along the top of a zone which shows its name. */
export function labelSize(sceneWidth: number): { fontSize: number; height: number } {
  const fontSize = clamp(Math.round(sceneWidth / 45), 24, 96);
  return { fontSize, height: Math.round(fontSize * 2.6) };
}

export function textDrawing(text: string, { x, y, width, height }: Box, fontSize: number): JsonObject {
  return { x, y, text, shape: { type: "r", width, height }, fontSize, textColor: CREAM, strokeWidth: 0, locked: true };
}

/** White for a free step, and red with a cross for an obstructed one, as on the shipped maps. */
export function arrowDrawings(crossings: readonly Crossing[], boxOf: (zone: string) => Box | undefined): JsonObject[] {
  return crossings.flatMap(({ between, obstructed }) => {
    const [one, other] = between.map(boxOf);
    if (!one || !other) return [];
    const corners = arrowBetween(one, other);
    const x = Math.min(...corners.map((corner) => corner.x));
    const y = Math.min(...corners.map((corner) => corner.y));
    const width = Math.max(...corners.map((corner) => corner.x)) - x;
    const height = Math.max(...corners.map((corner) => corner.y)) - y;
    return {
      ...textDrawing(obstructed ? "×" : "", { x, y, width, height }, 56),
      shape: {
        type: "p",
        width,
        height,
        points: [...corners, ...corners.slice(0, 1)].flatMap((corner) => [corner.x - x, corner.y - y]),
      },
      fillType: SOLID,
      fillColor: obstructed ? RED : CREAM,
      fillAlpha: 1,
      strokeColor: INK,
      strokeWidth: 4,
      ...asFlags({ arrow: true }),
    };
  });
}
