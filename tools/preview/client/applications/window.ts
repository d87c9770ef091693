import { closest, element, followPointer } from "../core/dom";
import { refuse } from "../core/guards";
import type { ApplicationOptions, Position } from "./options";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
}

export function buildWindow(
  frame: HTMLElement,
  options: ApplicationOptions,
  move: (to: Position) => void,
): WindowParts {
  const title = element("h1", { class: "window-title" });
  const closeAttributes = {
    type: "button",
    class: "header-control",
    "data-action": "close",
    "aria-label": "Close Window",
  };
  const close = element("button", closeAttributes, "×");
  const header = element("header", { class: "window-header" }, title, close);
  const content = element("section", { class: ["window-content", ...options.window.contentClasses].join(" ") });
  const handle = element("div", { class: "window-resize-handle", hidden: !options.window.resizable });
  frame.classList.add("application");
  frame.append(header, content, handle);
  header.addEventListener("pointerdown", (event) => {
    const { left, top } = frame.getBoundingClientRect();
    if (!closest(event, "button")) followPointer(event, (x, y) => move({ left: left + x, top: top + y }));
  });
  handle.addEventListener("pointerdown", (event) => {
    const { width, height } = frame.getBoundingClientRect();
    followPointer(event, (x, y) => move({ width: width + x, height: height + y }));
  });
  return { header, title, close, content };
}

/** `room` is negative for a window that is larger than the screen, which can then be dragged to show its far side. */
function clamp(wanted: number | undefined, room: number): number {
  return Math.max(Math.min(0, room), Math.min(wanted ?? Math.max(0, room / 2), Math.max(0, room)));
}

/** Sizes a window and keeps it on the screen. A window with no `left` or `top` is centred. */
export function applyPosition(frame: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    frame.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const left = clamp(position.left, innerWidth - frame.offsetWidth);
  const top = clamp(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

let highestZIndex = 100;

export function moveToFront(frame: HTMLElement): void {
  frame.style.zIndex = String(++highestZIndex);
}

/** An empty page in a new browser window, with this page's styles. */
export function openDetachedPage(): Document {
  const page = open("", "", "width=900,height=760")?.document ?? refuse("The browser did not open a window.");
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((each) => each.cloneNode(true));
  page.head.append(element("base", { href: document.baseURI }), ...styles);
  page.body.className = document.body.className;
  return page;
}
