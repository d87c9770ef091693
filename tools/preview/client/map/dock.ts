// The system's dock lies over the board, so the map is fitted beside it.
import type { Point } from "./free-area";

export const DOCK = "#fm-dock";

/** Undefined while the dock is not drawn. */
function edgeOf(dock: Element): "top" | "bottom" | undefined {
  const { top, bottom, height } = dock.getBoundingClientRect();
  if (height === 0) return undefined;
  return top <= innerHeight - bottom ? "top" : "bottom";
}

/** For the map: in line with the dock, and at the far edge, which leaves any spare room to the dock's tray. */
export function bestCentre(): Point {
  const dock = document.querySelector(DOCK);
  const edge = dock && edgeOf(dock);
  if (!edge) return { x: innerWidth / 2, y: innerHeight / 2 };
  const { left, right } = dock.getBoundingClientRect();
  return { x: (left + right) / 2, y: edge === "top" ? innerHeight : 0 };
}

/** Calls back when the dock first appears, and when it moves to another edge, but not when it grows or shrinks. */
export function onDockMoved(callback: () => void): void {
  const { dataset } = document.body;
  let dock: Element | null = null;
  const check = (): void => {
    const edge = dock && edgeOf(dock);
    if (!edge || edge === dataset.dockEdge) return;
    dataset.dockEdge = edge;
    callback();
  };
  const sizes = new ResizeObserver(check);
  const attributes = new MutationObserver(check);
  const findDock = (): void => {
    const found = document.querySelector(DOCK);
    if (!found || found === dock) return;
    dock = found;
    for (const observer of [sizes, attributes]) observer.disconnect();
    sizes.observe(found);
    attributes.observe(found, { attributes: true });
    check();
  };
  new MutationObserver(findDock).observe(document.body, { childList: true });
  findDock();
}
