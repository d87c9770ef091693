// Where the scene is in the window, and at what scale.
import { emitChange, onChange } from "../core/changes";
import { element } from "../core/dom";
import { scenes } from "../documents/collections";
import { bestCentre, DOCK, onDockMoved } from "./dock";
import { type Box, clamp, largestFit, type Placement, type Point } from "./free-area";

const COVERING = `#sidebar, #hotbar, #ui-left, ${DOCK}`;
const GAP = 6;
const MIN_SCALE = 0.05;
const MAX_SCALE = 3;
/** This much of the map stays in the window, so that it cannot be lost. */
const KEPT_IN_VIEW = 80;

/** One pixel inside it is one pixel of the scene. */
export const stage = element("div", { class: "stage" });

let placement: Placement = { x: 0, y: 0, scale: 1 };
let movedByUser = false;

function place(next: Placement): void {
  placement = next;
  stage.style.translate = `${next.x}px ${next.y}px`;
  stage.style.setProperty("--zoom", String(next.scale));
  emitChange("view");
}

function moveTo({ x, y, scale }: Placement): void {
  const scene = scenes.viewed;
  if (!scene) return;
  movedByUser = true;
  place({
    x: clamp(x, KEPT_IN_VIEW - scene.width * scale, innerWidth - KEPT_IN_VIEW),
    y: clamp(y, KEPT_IN_VIEW - scene.height * scale, innerHeight - KEPT_IN_VIEW),
    scale,
  });
}

function coveredBoxes(): Box[] {
  return [...document.querySelectorAll(COVERING)]
    .map((each) => each.getBoundingClientRect())
    .filter(({ height }) => height > 0)
    .map(({ left, top, right, bottom }) => ({
      left: left - GAP,
      top: top - GAP,
      right: right + GAP,
      bottom: bottom + GAP,
    }));
}

/** Shows the whole scene, as large as it can be with nothing over it. */
export function fitMap(): void {
  movedByUser = false;
  const area = { left: GAP, top: GAP, right: innerWidth - GAP, bottom: innerHeight - GAP };
  if (scenes.viewed) place(largestFit(scenes.viewed, area, coveredBoxes(), bestCentre()));
}

export function panMap(x: number, y: number): void {
  moveTo({ ...placement, x: placement.x + x, y: placement.y + y });
}

/** The part of the map that is at `about`, a point of the window, stays there. */
export function zoomMap(factor: number, about: Point = { x: innerWidth / 2, y: innerHeight / 2 }): void {
  const scale = clamp(placement.scale * factor, Math.min(MIN_SCALE, placement.scale), MAX_SCALE);
  const ratio = scale / placement.scale;
  moveTo({ x: about.x - (about.x - placement.x) * ratio, y: about.y - (about.y - placement.y) * ratio, scale });
}

/** Fits the map again, unless the user has moved it. */
export function refit(): void {
  if (movedByUser) moveTo(placement);
  else fitMap();
}

/** Keeps the map fitted until the user moves it. Another scene is fitted again in any case. */
export function keepMapFitted(): void {
  let fitted = { scene: scenes.viewed, size: "" };
  const followScene = (): void => {
    const scene = scenes.viewed;
    const size = `${scene?.width} ${scene?.height}`;
    if (scene !== fitted.scene) fitMap();
    else if (size !== fitted.size) refit();
    fitted = { scene, size };
  };
  onChange(["board"], followScene);
  onChange(["sidebar"], refit);
  addEventListener("resize", refit);
  onDockMoved(refit);
  followScene();
}
