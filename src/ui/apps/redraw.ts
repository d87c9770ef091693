// Replacing markup without losing the focus, or a click that is in progress.
import { dequal } from "dequal";
import type { ClickAttribute } from "./control-types";
import { closest } from "./events";

/** Whether one element is a redrawn copy of the other. A tooltip may have been reworded in between. */
function isSameControl(one: HTMLElement, other: HTMLElement): boolean {
  const dataOf = ({ dataset }: HTMLElement): DOMStringMap => ({
    ...dataset,
    tooltipText: undefined,
    keyboardFocus: undefined,
  });
  return one.getAttribute("name") === other.getAttribute("name") && dequal(dataOf(one), dataOf(other));
}

interface PointerTarget {
  button: HTMLElement | null;
  messageId: string | undefined;
}

/** Shared by every root, because Foundry may replace a chat message's root between pointer down and pointer up. */
let pointerDown: PointerTarget | undefined;

/** A browser drops a click if the button is replaced while the pointer is down. This clicks the replacement. */
export function keepClicks(root: HTMLElement, attribute: ClickAttribute): void {
  const targetOf = (event: Event): PointerTarget => ({
    button: closest(event, `button[${attribute}]`),
    messageId:
      closest(event, "[data-card].fm-copy")?.dataset.card ?? closest(event, "[data-message-id]")?.dataset.messageId,
  });
  root.addEventListener("pointerdown", (event) => {
    pointerDown = event.button === 0 ? targetOf(event) : undefined;
  });
  root.addEventListener("pointerup", (event) => {
    const down = pointerDown;
    const up = targetOf(event);
    pointerDown = undefined;
    if (!down?.button || !up.button) return;
    const wasReplaced = !down.button.isConnected && down.messageId === up.messageId;
    if (wasReplaced && isSameControl(down.button, up.button)) up.button.click();
  });
}

/** Notes which control in `root` has the focus. The function returned focuses its copy after a redraw. */
export function holdFocus(root: HTMLElement): (redrawn: HTMLElement) => void {
  const focused = root.querySelector<HTMLElement & { selectionStart?: number | null }>(":focus");
  const caret = focused?.selectionStart;
  return (redrawn) => {
    if (!focused) return;
    const candidates = [...redrawn.querySelectorAll<HTMLInputElement>(focused.localName)];
    const copy = candidates.find((control) => isSameControl(control, focused));
    // A card with no button takes the focus itself.
    if (focused.tabIndex < 0 && copy?.className === focused.className) copy.tabIndex = -1;
    copy?.focus({ preventScroll: true });
    if (typeof caret === "number") copy?.setSelectionRange(caret, caret);
  };
}

const lastHtml = new WeakMap<HTMLElement, string>();

/** Replaces the element's content. Does nothing, and returns false, if the HTML is the same as last time. */
export function redraw(root: HTMLElement, html: string): boolean {
  if (lastHtml.get(root) === html) return false;
  lastHtml.set(root, html);
  const restoreFocus = holdFocus(root);
  root.innerHTML = html;
  restoreFocus(root);
  return true;
}

/** After typing, the element no longer shows its HTML, so the same HTML must replace it again. */
export function forgetLastDrawing(root: HTMLElement): void {
  lastHtml.delete(root);
}
