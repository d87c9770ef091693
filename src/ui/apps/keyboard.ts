import type { ClickAttribute } from "./control-types";
import { closest } from "./events";

let focusedByKeyboard = false;

/**
 * Outside a field or a form's button, Foundry takes Tab for "next token" and Space for "pause". After a mouse click,
 * Space is left to Foundry, so that pausing the game does not press the button again.
 */
export function hideFromFoundry(event: KeyboardEvent): void {
  if (event.key === "Tab" || (event.key === " " && focusedByKeyboard)) event.stopPropagation();
}

/** Controls that take no text. Foundry ignores its own keys while one of them has the focus, unless it opts out. */
const TAKES_NO_TEXT = "form :is(button, a), select, input:is([type=checkbox], [type=radio], [type=number])";
/** Target, and close windows. Its other keys, such as Space and Delete, would act on the map unseen. */
const FOR_FOUNDRY = ["KeyT", "Escape"];

function optOut(event: FocusEvent): void {
  const control = closest(event, TAKES_NO_TEXT);
  if (control) control.dataset.keyboardFocus = "false";
}

function keepOtherKeys(event: KeyboardEvent): void {
  if (closest(event, "[data-keyboard-focus]") && !FOR_FOUNDRY.includes(event.code)) event.stopPropagation();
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
    optOut(event);
  });
  root.addEventListener("keydown", (event) => {
    hideFromFoundry(event);
    keepOtherKeys(event);
    clickLink(event, attribute);
    clickButtonBeside(event);
  });
}
