// Panning and zooming with a mouse or with fingers.
import { closest } from "../core/dom";
import type { Point } from "./free-area";
import { panMap, zoomMap } from "./view";

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 5;
/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_PIXELS = [1, 32, 400];
const ZOOM_PER_PIXEL = 0.0015;
/** A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
const PINCH_GAIN = 6;
const MAX_WHEEL_PIXELS = 240;

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (WHEEL_PIXELS[event.deltaMode] ?? 1) * (event.ctrlKey ? PINCH_GAIN : 1);
  const limited = Math.sign(pixels) * Math.min(Math.abs(pixels), MAX_WHEEL_PIXELS);
  if (limited !== 0) zoomMap(Math.exp(-limited * ZOOM_PER_PIXEL), pointOf(event));
}

/** One finger has moved, and the map follows both. */
function pinch(from: Point, to: Point, other: Point): void {
  const before = distance(from, other);
  if (before > 0) zoomMap(distance(to, other) / before, { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
  panMap((to.x - from.x) / 2, (to.y - from.y) / 2);
}

/** `onEmptyClick` is for a left click beside the tokens. */
export function listenForGestures(board: HTMLElement, onEmptyClick: () => void): void {
  const pointers = new Map<number, Point>();
  let isOnOwnToken = false;
  let dragged = false;

  board.addEventListener("wheel", onWheel, { passive: false });
  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      dragged = false;
      isOnOwnToken = event.button === 0 && closest(event, ".token.controlled") !== null;
    }
    pointers.set(event.pointerId, pointOf(event));
  });
  addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== from);
    if (!other && !dragged && distance(from, to) < DRAG_PIXELS) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    if (other) pinch(from, to, other);
    else if (!isOnOwnToken) panMap(to.x - from.x, to.y - from.y);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      const isClick = pointers.delete(event.pointerId) && !dragged && type === "pointerup" && event.button === 0;
      if (isClick && !closest(event, ".token")) onEmptyClick();
      // Windows sends `contextmenu` after the release, and a token would take a pan for a right click.
      if (pointers.size === 0) setTimeout(() => (dragged &&= pointers.size > 0));
    });
  }
  const ignoreAfterDrag = (event: Event): void => {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["click", "contextmenu"]) board.addEventListener(type, ignoreAfterDrag, { capture: true });
}
