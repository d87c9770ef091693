import { asDataArray, getProperty, type Data } from "../../shared/objects";
import { OWNERSHIP } from "../../shared/users";
import { syntheticSource } from "../../shared/world";
import { track } from "../core/activity";
import { placeableFor, type Token } from "../core/canvas";
import { emitChange } from "../core/changes";
import { getDocumentClass } from "../core/config";
import { DISPLAY_MODES, DISPOSITIONS } from "../core/constants";
import { Hooks } from "../core/hooks";
import { generation, session } from "../core/session";
import { refuse } from "../core/guards";
import { DocumentIdField, ObjectField, SchemaField } from "../data/fields";
import type { Actor } from "./actor";
import { actors, combats } from "./collections";
import { addCombatants, type Combat, removeCombatants } from "./combat";
import type { Combatant } from "./combatant";
import { boolean, number, objectArray, optionalText, type Schema, text, unreadFields } from "./common-fields";
import { Document } from "./document";
import type { Scene } from "./scene";
import type { User } from "./user";

/** The fields that a token shares with its actor's prototype. */
export function sharedTokenFields(): Schema {
  const { primaryTokenAttribute = null, secondaryTokenAttribute = null } = session.manifest;
  return {
    name: text(),
    actorLink: boolean(),
    disposition: number(DISPOSITIONS.HOSTILE, { choices: Object.values(DISPOSITIONS) }),
    displayName: number(DISPLAY_MODES.NONE, { choices: Object.values(DISPLAY_MODES) }),
    displayBars: number(DISPLAY_MODES.NONE, { choices: Object.values(DISPLAY_MODES) }),
    bar1: new SchemaField({ attribute: optionalText(primaryTokenAttribute) }),
    bar2: new SchemaField({ attribute: optionalText(secondaryTokenAttribute) }),
    texture: new ObjectField({ initial: { src: null } }),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    lockRotation: boolean(),
    rotation: number(0),
    alpha: number(1),
    detectionModes: objectArray(),
    flags: new ObjectField(),
    ...unreadFields("sight", "light", "ring", "occludable", "turnMarker"),
  };
}

type Point = Record<"x" | "y" | "elevation", number>;

const ANIMATION_MS = 50;

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;

  static override defineSchema(): Schema {
    return {
      ...sharedTokenFields(),
      _id: new DocumentIdField(),
      actorId: new DocumentIdField(),
      ...(generation >= 14 && { level: new DocumentIdField() }),
      delta: new ObjectField(),
      _movementHistory: objectArray(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      sort: number(0),
      hidden: boolean(),
      locked: boolean(),
    };
  }

  static createCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    return addCombatants(tokens, combat);
  }

  static deleteCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    return removeCombatants(tokens, combat);
  }

  /** Imitates the movement animation: until it ends, `x`, `y` and `elevation` are the old values and `_source` has the new. */
  override reload(stored: Data): void {
    const { x, y, elevation } = this;
    super.reload(stored);
    if (!this.object || (x === this.x && y === this.y && elevation === this.elevation)) return;
    Object.assign(this, { x, y, elevation });
    void track(new Promise((resolve) => setTimeout(resolve, ANIMATION_MS))).then(() => {
      Object.assign(this, { x: this._source.x, y: this._source.y, elevation: this._source.elevation });
      emitChange("board");
    });
  }

  /** The board draws a ruler for a token that has any. Foundry clears it when the combatant's turn starts. */
  get movementHistory(): Data[] {
    return asDataArray(this._source._movementHistory);
  }

  _shouldRecordMovementHistory(): boolean {
    return this.combatant?.combat?.started ?? false;
  }

  override async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    if ("x" in changes || "y" in changes) {
      const movement = { showRuler: true };
      if (!Hooks.call("preMoveToken", this, movement, options)) return false;
      options.movement = { [String(this.id)]: movement };
      const { x, y } = this._source;
      if (this._shouldRecordMovementHistory()) changes._movementHistory = [...this.movementHistory, { x, y }];
    }
    return super._preUpdate(changes, options, user);
  }

  getCenterPoint(data: Partial<Point & { width: number; height: number }> = {}): Point {
    const { x = this.x, y = this.y, elevation = this.elevation, width = this.width, height = this.height } = data;
    const { size } = this.parent?.grid ?? refuse("A token outside a scene has no centre.");
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  get combatant(): Combatant | null {
    return combats.viewed?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? addCombatants([this]) : removeCombatants([this]));
    return this.inCombat;
  }

  override prepareEmbeddedDocuments(): void {
    const base = this.baseActor;
    if (!base || this.actorLink) return void syntheticActors.delete(this);
    const source = syntheticSource(base._source, this._source);
    const synthetic = syntheticActors.get(this);
    if (synthetic) return synthetic.reload(source);
    // The cast holds because CONFIG.Actor.documentClass is a subclass of Actor.
    syntheticActors.set(this, new (getDocumentClass("Actor"))(source, { parent: this, strict: false }) as Actor);
  }

  get baseActor(): Actor | null {
    return actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    return this.actorLink ? this.baseActor : (syntheticActors.get(this) ?? null);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): Token | null {
    return placeableFor(this);
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(bar: string): { type: "bar"; attribute: string; value: number; max: number } | null {
    const attribute = getProperty(this, `${bar}.attribute`);
    if (typeof attribute !== "string") return null;
    const [value, max] = ["value", "max"].map((key) => getProperty(this.actor?.system, `${attribute}.${key}`));
    return typeof value === "number" && typeof max === "number" ? { type: "bar", attribute, value, max } : null;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    if (userId === session.userId) for (const combat of combats) void removeCombatants([this], combat);
  }
}
