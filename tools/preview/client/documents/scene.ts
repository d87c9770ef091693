import { asDataArray, type Data, getProperty } from "../../shared/objects";
import { viewScene } from "../core/canvas";
import { generation } from "../core/session";
import { throwOnMissing } from "../core/guards";
import { ArrayField, DocumentIdField, SchemaField } from "../data/fields";
import { type Collection, scenes } from "./collections";
import {
  boolean,
  directoryFields,
  number,
  objectArray,
  optionalText,
  requiredText,
  type Schema,
  text,
  unreadFields,
} from "./common-fields";
import { Document } from "./document";
import type { DrawingDocument } from "./drawing";
import type { RegionDocument } from "./region";
import type { TokenDocument } from "./token";

type Dimensions = Record<"width" | "height" | "size" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number>;

/** V14's levels are plain data here, and only the initial one is drawn. */
function levelFields(): Schema {
  const level = {
    _id: new DocumentIdField({ nullable: false }),
    name: requiredText(),
    background: new SchemaField({ src: optionalText() }),
  };
  return { levels: new ArrayField(new SchemaField(level)), initialLevel: new DocumentIdField() };
}

export function backgroundOf({ _source: source }: Scene): unknown {
  if (generation < 14) return getProperty(source, "background.src");
  const initialLevel = asDataArray(source.levels).find(({ _id }) => _id === source.initialLevel);
  return getProperty(initialLevel, "background.src");
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare readonly tokens: Collection<TokenDocument>;
  declare readonly regions: Collection<RegionDocument>;
  declare readonly drawings: Collection<DrawingDocument>;
  declare padding: number;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number };

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...(generation < 14 ? unreadFields("background") : levelFields()),
      thumb: optionalText(),
      active: boolean(),
      navigation: boolean(true),
      navOrder: number(0, { integer: true }),
      navName: text(),
      width: number(4000, { positive: true }),
      height: number(3000, { positive: true }),
      padding: number(0.25),
      tokenVision: boolean(true),
      grid: new SchemaField({ type: number(0), size: number(100, { min: 20 }), distance: number(1), units: text() }),
      tokens: objectArray(),
      regions: objectArray(),
      drawings: objectArray(),
    };
  }

  /** Coordinates start at the corner of the padding, which is a whole number of squares wide. */
  get dimensions(): Dimensions {
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const { size } = this.grid;
    const margin = (length: number): number => Math.ceil((padding * length) / size) * size;
    const sceneX = margin(sceneWidth);
    const sceneY = margin(sceneHeight);
    const whole = { width: sceneWidth + 2 * sceneX, height: sceneHeight + 2 * sceneY };
    return throwOnMissing("Scene#dimensions", { ...whole, size, sceneX, sceneY, sceneWidth, sceneHeight });
  }

  get isView(): boolean {
    return scenes.viewed === this;
  }

  async view(): Promise<this> {
    viewScene(this);
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true) viewScene(this);
    else if (changes.active === false && !scenes.active) viewScene(undefined);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(undefined);
  }
}
