import { asData, type Data } from "../../shared/objects";
import { REGION_VISIBILITY } from "../core/constants";
import { generation } from "../core/session";
import { refuse } from "../core/strict";
import { ArrayField, type Cleaning, type DataField, NumberField, ObjectField, SchemaField } from "../data/fields";
import { users } from "./collections";
import { ColorField, flag, number, placeable, requiredText, type Schema } from "./common-fields";
import { Document } from "./document";

type Measure = "x" | "y" | "width" | "height" | "radius" | "radiusX" | "radiusY" | "rotation";

/** Each type has only its own measures. */
interface Shape extends Partial<Record<Measure | "anchorX" | "anchorY", number>> {
  type: string;
  hole: boolean;
  points?: number[];
}

const coordinate = (): DataField => number(undefined);
const length = (): DataField => number(undefined, { positive: true });

function shape(measures: Schema): SchemaField {
  return new SchemaField({ type: requiredText(), hole: flag(), ...measures });
}

const SHAPES: Record<string, SchemaField> = {
  rectangle: shape({
    x: coordinate(),
    y: coordinate(),
    width: length(),
    height: length(),
    rotation: number(0),
    ...(generation >= 14 && { anchorX: number(0), anchorY: number(0) }),
  }),
  circle: shape({ x: coordinate(), y: coordinate(), radius: length() }),
  ellipse: shape({ x: coordinate(), y: coordinate(), radiusX: length(), radiusY: length(), rotation: number(0) }),
  polygon: shape({
    points: new ArrayField(new NumberField({ nullable: false }), {
      validate: (points: number[]) => points.length >= 6 && points.length % 2 === 0,
    }),
  }),
};

class ShapeField extends ObjectField {
  protected override cast(value: unknown, cleaning: Cleaning): Data {
    const type = String(asData(value).type);
    const schema = SHAPES[type] ?? refuse(`Invalid data: ${cleaning.path} has the unknown shape type "${type}".`);
    return asData(schema.clean(value, cleaning));
  }
}

/** The shape as SVG path data, in the scene's pixels. */
export function outline(given: Shape): string {
  const { type, x = 0, y = 0, width = 0, height = 0, rotation = 0, points = [] } = given;
  if (type === "polygon") return `M${points.join(" ")}Z`;
  const turned = (pivotX: number, pivotY: number, [offsetX = 0, offsetY = 0]: number[]): string => {
    const point = new DOMMatrix().translate(pivotX, pivotY).rotate(rotation).transformPoint({ x: offsetX, y: offsetY });
    return `${point.x} ${point.y}`;
  };
  if (type === "rectangle") {
    // V13 turns a rectangle about its centre, V14 about its anchor, which is at (x, y).
    const { anchorX = 0.5, anchorY = 0.5 } = given;
    const [pivotX, pivotY] = generation >= 14 ? [x, y] : [x + width / 2, y + height / 2];
    const corner = (across: number, down: number): string =>
      turned(pivotX, pivotY, [(across - anchorX) * width, (down - anchorY) * height]);
    return `M${corner(0, 0)} ${corner(1, 0)} ${corner(1, 1)} ${corner(0, 1)}Z`;
  }
  const { radius = 0, radiusX = radius, radiusY = radius } = given;
  const left = turned(x, y, [-radiusX]);
  const right = turned(x, y, [radiusX]);
  const arc = `A${radiusX} ${radiusY} ${rotation} 0 0`;
  return `M${left}${arc} ${right}${arc} ${left}Z`;
}

let geometry: OffscreenCanvasRenderingContext2D | null | undefined;

export class RegionDocument extends Document {
  static override documentName = "Region";
  declare color: { css: string };
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare visibility: number;

  static override defineSchema(): Schema {
    return {
      ...placeable(),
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
    if (elevation < this.elevation.bottom || elevation > this.elevation.top) return false;
    geometry ??= new OffscreenCanvas(1, 1).getContext("2d");
    return this.shapes.findLast((each) => geometry?.isPointInPath(new Path2D(outline(each)), x, y))?.hole === false;
  }
}

/** The board has no region layer to switch to, so a region that shows only there is never drawn. */
export function showsInPlay({ visibility }: RegionDocument): boolean {
  const { ALWAYS, GAMEMASTER, OBSERVER } = REGION_VISIBILITY;
  return visibility === ALWAYS || (users.current.isGM && [GAMEMASTER, OBSERVER].includes(visibility));
}
