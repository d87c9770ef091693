import { getProperty, type Data } from "../../shared/objects";
import { controlled, type Token, tokenLayer } from "../core/canvas";
import { DISPLAY_MODES, DISPOSITIONS } from "../core/constants";
import { element, followPointer } from "../core/dom";
import { Hooks } from "../core/hooks";
import { addCoreBinding } from "../core/keybindings";
import type { Scene } from "../documents/scene";
import type { BoardLayer } from "./board";
import { isTargetToolOn } from "./scene-controls";
import { mountHud, showHud } from "./token-hud";

const DOUBLE_CLICK_MS = 400;

/** A token keeps its element across redraws, so that both clicks of a double click land on the same element. */
const views = new Map<Token, HTMLElement>();

function displayClass(mode: number, { isOwner, controlled }: Token): string {
  const { ALWAYS, OWNER, CONTROL, HOVER, OWNER_HOVER } = DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "shown";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "on-hover" : "never-shown";
}

function bar(token: Token, name: string): HTMLElement | null {
  const data = token.document.getBarAttribute(name);
  if (!data || data.max <= 0) return null;
  return element("div", {
    class: `token-bar ${name} ${displayClass(token.document.displayBars, token)}`,
    role: "meter",
    "aria-label": data.attribute,
    "aria-valuenow": data.value,
    "aria-valuemax": data.max,
    style: `--fill: ${(100 * data.value) / data.max}%`,
  });
}

function drag(start: PointerEvent, token: Token, view: HTMLElement): void {
  const scale = view.getBoundingClientRect().width / view.offsetWidth;
  let moved = { x: 0, y: 0 };
  const onMove = (x: number, y: number): void => {
    moved = { x: Math.round(x / scale), y: Math.round(y / scale) };
    view.style.translate = `${moved.x}px ${moved.y}px`;
  };
  followPointer(start, onMove, async (cancelled) => {
    const { x, y } = token.document;
    try {
      // The threshold is in the window's pixels, so that a shaky click moves nothing on a small map.
      const isDrag = !cancelled && Math.hypot(moved.x, moved.y) * scale > 4;
      if (isDrag) await token.document.update({ x: x + moved.x, y: y + moved.y });
    } finally {
      view.style.translate = "";
    }
  });
}

function toggleTarget(token: Token, { shiftKey }: { shiftKey: boolean }): void {
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function createView(token: Token): HTMLElement {
  const view = element("div", { role: "group", "data-uuid": token.document.uuid });
  let lastRightClick = -Infinity;
  view.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isTargetToolOn()) return;
    if (token.control({ releaseOthers: !event.shiftKey })) drag(event, token, view);
  });
  view.addEventListener("click", (event) => isTargetToolOn() && toggleTarget(token, event));
  view.addEventListener("pointerenter", () => Hooks.callAll("hoverToken", token, true));
  view.addEventListener("pointerleave", () => Hooks.callAll("hoverToken", token, false));
  view.addEventListener("dblclick", () => token.actor?.visible && token.actor.sheet?.render({ force: true }));
  view.addEventListener("contextmenu", (event) => {
    if (event.timeStamp - lastRightClick < DOUBLE_CLICK_MS) toggleTarget(token, event);
    else showHud(token, view);
    lastRightClick = event.timeStamp;
  });
  views.set(token, view);
  return view;
}

/** What each token was last drawn from. A change to a token or its actor replaces `_source`. */
const drawnFrom = new WeakMap<HTMLElement, unknown[]>();

function drawToken(token: Token, view: HTMLElement, { grid: { size } }: Scene): void {
  const inputs = [
    token.document._source,
    token.actor?._source,
    token.controlled,
    token.isTargeted,
    token.isOwner,
    size,
  ];
  if (drawnFrom.get(view)?.every((input, index) => input === inputs[index]) && !token.isStale) return;
  drawnFrom.set(view, inputs);
  token.isStale = false;
  const { width, height, texture, hidden, disposition, displayName } = token.document;
  const { x, y } = token.document._source;
  const side = Object.entries(DISPOSITIONS)
    .find(([, value]) => value === disposition)?.[0]
    .toLowerCase();
  const classes = [side, hidden && "hidden-token", token.controlled && "controlled", token.isTargeted && "targeted"];
  Object.assign(view, { className: ["token", ...classes].filter(Boolean).join(" "), ariaLabel: token.name });
  Object.assign(view.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width * size}px`,
    height: `${height * size}px`,
  });
  const statuses = (token.actor?.effects.contents ?? []).map(({ img, name, flags }) =>
    element("img", { src: img, alt: name, class: getProperty(flags, "core.overlay") ? "overlay" : "status" }),
  );
  const parts = [
    element("img", { class: "token-art", src: texture.src, alt: "" }),
    element("div", { class: "token-statuses" }, ...statuses),
    token.document.movementHistory.length > 0 ? element("div", { class: "token-ruler" }) : null,
    bar(token, "bar1"),
    bar(token, "bar2"),
    element("span", { class: `token-name ${displayClass(displayName, token)}` }, token.name),
  ];
  view.replaceChildren(...parts.filter((part) => part !== null));
}

function targetHovered({ isShift }: Data): boolean {
  const hovered = [...views].find(([, view]) => view.matches(":hover"))?.[0];
  if (hovered) toggleTarget(hovered, { shiftKey: isShift === true });
  return hovered !== undefined;
}

function deleteSelected(): boolean {
  for (const { document } of controlled) if (document.parent?.isOwner) void document.delete();
  return true;
}

export const tokensLayer: BoardLayer = {
  id: "tokens",
  mount(layer) {
    mountHud(layer);
    addCoreBinding("target", [{ key: "KeyT" }, { key: "KeyT", modifiers: ["Shift"] }], targetHovered);
    addCoreBinding("delete", [{ key: "Delete" }, { key: "Backspace" }], deleteSelected);
  },
  draw(layer, scene) {
    const visible = tokenLayer.placeables.filter((token) => token.visible);
    for (const [token, view] of views) {
      if (visible.includes(token)) continue;
      view.remove();
      views.delete(token);
    }
    for (const token of visible) drawToken(token, views.get(token) ?? layer.appendChild(createView(token)), scene);
  },
};
