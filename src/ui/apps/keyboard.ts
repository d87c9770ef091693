import type { ClickAttribute } from "./control-types";
import { closest } from "./events";

let focusedByKeyboard = false;

/**
 * Outside a field or a form's button, Foundry takes Tab for "next token" and Space for "pause". After a mouse click,
 * Space is left to Foundry, so that pausing the game does not press the button again.
 */
function hideFromFoundry(event: KeyboardEvent): void {
  if (event.key === "Tab" || (event.key === " " && focusedByKeyboard)) event.stopPropagation();
}

/** Browsers do not click a link that has no `href`. */
function clickLink(event: KeyboardEvent, attribute: ClickAttribute): void {
  if (event.key === "Enter" || event.key === " ") closest(event, `a[${attribute}]`)?.click();
}

/** Enter in a `data-enter` field clicks the button beside it. */
function clickButtonBeside(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  closest(event, "[data-enter]")?.parentElement?.querySelector("button")?.click();
}

/** Makes the buttons, links and fields in `root` usable from the keyboard. */
export function bindKeyboard(root: HTMLElement, attribute: ClickAttribute): void {
  root.addEventListener("focusin", (event) => {
    focusedByKeyboard = closest(event, ":focus-visible") !== null;
  });
  root.addEventListener("keydown", (event) => {
    hideFromFoundry(event);
    clickLink(event, attribute);
    clickButtonBeside(event);
  });
}
