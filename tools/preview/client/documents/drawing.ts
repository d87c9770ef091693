import type { Data } from "../../shared/objects";
import { DRAWING_FILL_TYPES } from "../core/constants";
import { generation, session } from "../core/session";
import { refuse } from "../core/guards";
import { ArrayField, type DataField, DocumentIdField, NumberField, SchemaField, StringField } from "../data/fields";
import { users } from "./collections";
import { boolean, ColorField, number, optionalText, placeableFields, type Schema, text } from "./common-fields";
import { Document } from "./document";
import type { User } from "./user";

export const SHAPE_TYPES = { RECTANGLE: "r", CIRCLE: "c", ELLIPSE: "e", POLYGON: "p" };

const alpha = (initial: number): DataField => number(initial, { min: 0, max: 1 });
const pixels = (initial: number | null): DataField => number(initial, { integer: true, min: 0 });

export class DrawingDocument extends Document {
  static override documentName = "Drawing";
  static override getterFields = ["author"];
  declare x: number;
  declare y: number;
  declare shape: { type: string; width: number | null; height: number | null; points: number[] };
  declare rotation: number;
  declare hidden: boolean;
  declare text: string;
  declare fontSize: number;
  declare fontFamily: string;
  declare fillType: number;
  declare strokeWidth: number;

  static override defineSchema(): Schema {
    return {
      ...placeableFields(),
      ...(generation >= 14 && { name: text() }),
      author: new DocumentIdField({ nullable: false, initial: () => session.userId }),
      shape: new SchemaField({
        type: new StringField({ required: true, choices: Object.values(SHAPE_TYPES), initial: SHAPE_TYPES.RECTANGLE }),
        width: pixels(null),
        height: pixels(null),
        radius: pixels(null),
        points: new ArrayField(new NumberField({ nullable: false })),
      }),
      x: number(0),
      y: number(0),
      elevation: number(0),
      sort: number(0),
      rotation: number(0),
      bezierFactor: alpha(0),
      fillType: number(DRAWING_FILL_TYPES.NONE, { choices: Object.values(DRAWING_FILL_TYPES) }),
      fillColor: new ColorField(),
      fillAlpha: alpha(0.5),
      strokeWidth: pixels(8),
      strokeColor: new ColorField(),
      strokeAlpha: alpha(1),
      texture: optionalText(),
      text: text(),
      fontFamily: text("Signika"),
      fontSize: number(48, { integer: true, min: 8, max: 256 }),
      textColor: new ColorField(),
      textAlpha: alpha(1),
      hidden: boolean(),
      interface: boolean(),
    };
  }

  static override cleanSource(data: Data, strict: boolean): Data {
    const source = super.cleanSource(data, strict);
    const { text, textAlpha, fillType, fillAlpha, strokeWidth, strokeAlpha } = source;
    const hasText = text && textAlpha;
    const hasFill = fillType && fillAlpha;
    const hasLine = strokeWidth && strokeAlpha;
    if (hasText || hasFill || hasLine) return source;
    return refuse("Invalid data: a Drawing needs visible text, fill or line.");
  }

  get author(): User | null {
    return users.get(String(this._source.author)) ?? null;
  }
}
