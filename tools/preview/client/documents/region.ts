import type { Data } from "../../shared/objects";
import { REGION_VISIBILITY } from "../core/constants";
import { refuse } from "../core/guards";
import { generation } from "../core/session";
import { ArrayField, SchemaField } from "../data/fields";
import { users } from "./collections";
import { ColorField, number, placeableFields, requiredText, type Schema } from "./common-fields";
import { Document } from "./document";
import { type Shape, ShapeField, svgPath } from "./region-shapes";

let hitTestContext: OffscreenCanvasRenderingContext2D | null | undefined;

export class RegionDocument extends Document {
  static override documentName = "Region";
  declare color: { css: string };
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare visibility: number;

  static override defineSchema(): Schema {
    return {
      ...placeableFields(),
      name: requiredText(),
      color: new ColorField({ initial: "#8fb4d9" }),
      shapes: new ArrayField(new ShapeField()),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      visibility: number(REGION_VISIBILITY.LAYER, { choices: Object.values(REGION_VISIBILITY) }),
    };
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  testPoint({ x, y, elevation }: Data): boolean {
    if (typeof x !== "number" || typeof y !== "number" || typeof elevation !== "number") {
      refuse("RegionDocument#testPoint needs a point with x, y and elevation.");
    }
    const { bottom, top } = this.elevation;
    if (elevation < bottom || elevation > top || (elevation === top && generation >= 14)) return false;
    hitTestContext ??= new OffscreenCanvas(1, 1).getContext("2d");
    const topShape = this.shapes.findLast((shape) => hitTestContext?.isPointInPath(new Path2D(svgPath(shape)), x, y));
    return topShape !== undefined && !topShape.hole;
  }
}

/** The board has no region layer to switch to, so a region that shows only there is never drawn. */
export function isRegionVisible({ visibility }: RegionDocument): boolean {
  const { ALWAYS, GAMEMASTER, OBSERVER } = REGION_VISIBILITY;
  return visibility === ALWAYS || (users.current.isGM && [GAMEMASTER, OBSERVER].includes(visibility));
}
