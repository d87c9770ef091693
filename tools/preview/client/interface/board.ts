import { track } from "../core/activity";
import { canvas, isCanvasOff, tokenLayer } from "../core/canvas";
import { onChange } from "../core/changes";
import { acceptDrops, element, getDragEventData } from "../core/dom";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { scenes, users } from "../documents/collections";
import type { Scene } from "../documents/scene";
import { listenForGestures } from "../map/gestures";
import { stage } from "../map/view";
import { placeActor } from "./importing";
import { drawingsLayer, mapLayer, regionsLayer } from "./scenery-layers";
import { tokensLayer } from "./token-layer";

export interface BoardLayer {
  id: string;
  mount?(layer: HTMLElement): void;
  /** Runs after every change to the world. One pixel of the layer is one pixel of the scene. */
  draw(layer: HTMLElement, scene: Scene): void;
}

/** From the bottom up. */
const LAYERS: BoardLayer[] = [mapLayer, regionsLayer, drawingsLayer, tokensLayer];

const HINT = "Point at a token and press T to target it. Drag to move it; double-click for its sheet.";

const caption = element("p", { class: "board-hint" });
export const board = element("main", { id: "board", "aria-label": "Board" }, stage, caption);

function captionText(): string {
  if (scenes.viewed) return HINT;
  return isCanvasOff() ? "The canvas is switched off." : "No scene is open.";
}

async function onDrop(event: DragEvent): Promise<void> {
  const scene = scenes.viewed;
  if (!scene) return;
  const { left, top, width } = stage.getBoundingClientRect();
  const scale = width / scene.width;
  const data = Object.assign(getDragEventData(event), {
    x: scene.dimensions.sceneX + (event.clientX - left) / scale,
    y: scene.dimensions.sceneY + (event.clientY - top) / scale,
  });
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (users.current.can("TOKEN_CREATE")) await placeActor(scene, data);
  else notifications.warn("You do not have permission to create tokens.");
}

export function mountBoard(): void {
  const layers = LAYERS.map((layer) => ({
    layer,
    view: stage.appendChild(element("div", { "data-layer": layer.id })),
  }));
  const redraw = (): void => {
    const scene = scenes.viewed;
    stage.hidden = !scene;
    caption.textContent = captionText();
    if (!scene) return;
    Object.assign(stage.style, { width: `${scene.width}px`, height: `${scene.height}px` });
    stage.style.setProperty("--grid", `${scene.grid.size}px`);
    const { sceneX, sceneY } = scene.dimensions;
    for (const { layer, view } of layers) {
      view.style.cssText = `left: ${-sceneX}px; top: ${-sceneY}px`;
      layer.draw(view, scene);
    }
  };
  for (const { layer, view } of layers) layer.mount?.(view);
  acceptDrops(board, (event) => track(onDrop(event)));
  listenForGestures(board, tokenLayer.releaseAll);
  onChange(["board"], redraw);
  redraw();
}
