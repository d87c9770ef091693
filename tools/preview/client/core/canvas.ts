import type { Actor } from "../documents/actor";
import { scenes, users } from "../documents/collections";
import type { Scene } from "../documents/scene";
import type { TokenDocument } from "../documents/token";
import { emitChange, onChange } from "./changes";
import { Hooks } from "./hooks";
import { settings } from "./settings";
import { throwOnMissing } from "./guards";

export const targets = new Set<Token>();
export const controlled = new Set<Token>();

/** A token as drawn on this tab's board. */
export class Token {
  /** For the board: something besides the documents calls for a redraw. */
  isStale = false;
  readonly renderFlags = {
    set: (): void => {
      this.isStale = true;
      emitChange("board");
    },
  };

  constructor(readonly document: TokenDocument) {}

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || users.current.isGM;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", users.current, this, targeted);
    emitChange("board");
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    emitChange("board");
    return true;
  }

  release(): void {
    if (!controlled.delete(this)) return;
    Hooks.callAll("controlToken", this, false);
    emitChange("board");
  }
}

const placeables = new WeakMap<TokenDocument, Token>();

export function placeableFor(document: TokenDocument): Token | null {
  if (scenes.viewed?.tokens.get(document.id) !== document) return null;
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

export const tokenLayer = throwOnMissing("canvas.tokens", {
  get placeables(): Token[] {
    return scenes.viewed?.tokens.contents.flatMap((document) => document.object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => scenes.viewed?.tokens.get(id)?.object ?? undefined,
  releaseAll: (): void => controlled.forEach((token) => token.release()),
});

export function isCanvasOff(): boolean {
  return settings.get("core", "noCanvas") === true;
}

export const canvas = throwOnMissing("canvas", {
  get ready(): boolean {
    return scenes.viewed !== undefined;
  },
  get scene(): Scene | null {
    return scenes.viewed ?? null;
  },
  get tokens(): typeof tokenLayer | undefined {
    return isCanvasOff() ? undefined : tokenLayer;
  },
});

function forgetAbsentTokens(): void {
  for (const token of [...targets, ...controlled].filter(({ document }) => !document.object)) {
    token.setTarget(false, { releaseOthers: false });
    token.release();
  }
}

onChange(["Token"], forgetAbsentTokens);

export function viewScene(scene: Scene | undefined): void {
  if (isCanvasOff() || scene === scenes.viewed) return;
  scenes.viewed = scene;
  forgetAbsentTokens();
  emitChange("board");
  emitChange("Scene");
  if (scene) Hooks.callAll("canvasReady", canvas);
}
