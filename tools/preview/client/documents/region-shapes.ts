import { asData, type Data } from "../../shared/objects";
import { generation } from "../core/session";
import { refuse } from "../core/guards";
import { ArrayField, type CleanContext, type DataField, NumberField, ObjectField, SchemaField } from "../data/fields";
import { boolean, number, requiredText, type Schema } from "./common-fields";

type Dimension = "x" | "y" | "width" | "height" | "radius" | "radiusX" | "radiusY" | "rotation";

/** Which dimensions are present depends on `type`. */
export interface Shape extends Partial<Record<Dimension | "anchorX" | "anchorY", number>> {
  type: string;
  hole: boolean;
  points?: number[];
}

const coordinate = (): DataField => number(undefined);
const length = (): DataField => number(undefined, { positive: true });

function shape(dimensions: Schema): SchemaField {
  return new SchemaField({ type: requiredText(), hole: boolean(), ...dimensions });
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

export class ShapeField extends ObjectField {
  protected override cast(value: unknown, context: CleanContext): Data {
    const type = String(asData(value).type);
    const schema = SHAPES[type] ?? refuse(`Invalid data: ${context.path} has the unknown shape type "${type}".`);
    return asData(schema.clean(value, context));
  }
}

/** The shape as SVG path data, in the scene's pixels. */
export function svgPath(given: Shape): string {
  const { type, x = 0, y = 0, width = 0, height = 0, rotation = 0, points = [] } = given;
  if (type === "polygon") return `M${points.join(" ")}Z`;
  const rotated = (pivotX: number, pivotY: number, [offsetX = 0, offsetY = 0]: number[]): string => {
    const point = new DOMMatrix().translate(pivotX, pivotY).rotate(rotation).transformPoint({ x: offsetX, y: offsetY });
    return `${point.x} ${point.y}`;
  };
  if (type === "rectangle") {
    // V13 rotates a rectangle about its centre, V14 about its anchor, which is at (x, y).
    const { anchorX = 0.5, anchorY = 0.5 } = given;
    const pivotX = generation >= 14 ? x : x + width / 2;
    const pivotY = generation >= 14 ? y : y + height / 2;
    const corner = (across: number, down: number): string =>
      rotated(pivotX, pivotY, [(across - anchorX) * width, (down - anchorY) * height]);
    return `M${corner(0, 0)} ${corner(1, 0)} ${corner(1, 1)} ${corner(0, 1)}Z`;
  }
  const { radius = 0, radiusX = radius, radiusY = radius } = given;
  const left = rotated(x, y, [-radiusX]);
  const right = rotated(x, y, [radiusX]);
  const arc = `A${radiusX} ${radiusY} ${rotation} 0 0`;
  return `M${left}${arc} ${right}${arc} ${left}Z`;
}
