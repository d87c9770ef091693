// Where a window opens: wholly on the screen, and clear of the chat.
import type { Application } from "./application-types";

/** Foundry's sidebar when it is open. While it is shut, new cards float in the same strip. */
const CHAT_WIDTH = 360;
/** On a narrower screen a window needs all the room that there is. */
const WIDE_SCREEN = 1000;

/** Moves the window, and makes it smaller if it must. One that is detached has a page to itself. */
export function keepClear(window: Pick<Application, "element" | "setPosition">): void {
  const { element } = window;
  if (element.ownerDocument !== document) return;
  const room = innerWidth >= WIDE_SCREEN ? innerWidth - CHAT_WIDTH : innerWidth;
  if (element.offsetWidth > room) window.setPosition({ width: room });
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
  const left = Math.max(0, Math.min(offsetLeft, room - offsetWidth));
  const top = Math.max(0, Math.min(offsetTop, innerHeight - offsetHeight));
  if (left !== offsetLeft || top !== offsetTop) window.setPosition({ left, top });
}
