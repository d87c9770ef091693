// Buttons and fields in markup that is not a window of ours: cards, and what is added to Foundry's interface.
// They avoid `data-action`, which the Foundry window around them would act on.
import type { Control, Draft, Handlers } from "./control-types";
import { openRules } from "./rulebook";

export function withDrafted(draft: Draft, { dataset, type, checked, value }: HTMLInputElement): Draft {
  return dataset.draft ? { ...draft, [dataset.draft]: type === "checkbox" && !checked ? "" : value } : draft;
}

/** While one press is on its way, a second of the same is a double click. */
export function oneAtATime(handlers: Handlers, busy = new Set<string>()): Handlers {
  const guarded = Object.entries(handlers).map(([name, handle]) => [
    name,
    async (control: Control): Promise<void> => {
      const press = JSON.stringify([name, control]);
      if (busy.has(press)) return;
      busy.add(press);
      try {
        await handle(control);
      } finally {
        busy.delete(press);
      }
    },
  ]);
  return Object.fromEntries(guarded);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  // Not `instanceof`, which fails in a detached window. Pointer and form events always come from an element.
  return (event.target as Element).closest<HTMLElement>(selector);
}

export function fieldOf(event: Event): HTMLInputElement {
  // Input and change events come from form fields, which share the members that are read here.
  return event.target as HTMLInputElement;
}

let focusedByKeyboard = false;

/**
 * Outside a field or a form's button, Foundry takes Tab for "next token" and Space for "pause". After a click with the
 * mouse Space stays Foundry's, so that pausing does not press the button again.
 */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => (focusedByKeyboard = closest(event, ":focus-visible") !== null));
  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || (event.key === " " && focusedByKeyboard)) event.stopPropagation();
  });
}

let pressed: { button: HTMLElement | null; message?: string } | undefined;

/** Foundry replaces a card whenever anyone answers it, and a browser drops a click whose button went in mid-press. */
function keepPresses(root: HTMLElement): void {
  const pressOf = (event: Event): NonNullable<typeof pressed> => ({
    button: closest(event, "button[data-click]"),
    message: closest(event, "[data-message-id]")?.dataset.messageId,
  });
  root.addEventListener("pointerdown", (event) => (pressed = event.button === 0 ? pressOf(event) : undefined));
  root.addEventListener("pointerup", (event) => {
    const down = pressed;
    const up = pressOf(event);
    pressed = undefined;
    if (!down?.button || !up.button || down.button.isConnected || down.message !== up.message) return;
    if (identity(down.button) === identity(up.button)) up.button.click();
  });
}

/** Runs the handler that `data-click` or `data-change` names. Enter in a `data-enter` field presses the button beside it. */
export function bindControls(root: HTMLElement, handlers: () => Handlers): void {
  keepKeys(root);
  keepPresses(root);
  root.addEventListener("click", (event) => {
    // The second half of a double click would pay twice, or press whatever has taken the button's place. Steppers count.
    const data = closest(
      event,
      event.detail > 1 ? ".fm-step:is([data-amount], [data-click$=tick])" : "[data-click]",
    )?.dataset;
    if (data?.click === "rules") void openRules(data.page ?? "");
    else if (data?.click) void handlers()[data.click]?.({ data, value: "" });
  });
  root.addEventListener("change", (event) => {
    const { dataset: data, value, checked } = fieldOf(event);
    if (data.change) void handlers()[data.change]?.({ data, value, checked });
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") closest(event, "a[data-click]")?.click();
    if (event.key !== "Enter" || event.isComposing) return;
    closest(event, "[data-enter]")?.parentElement?.querySelector("button")?.click();
  });
}

function identity(control: HTMLElement): string {
  return JSON.stringify([{ ...control.dataset, tooltipText: undefined }, control.getAttribute("name")]);
}

/** Notes which control in `root` has the focus, and gives back a way to return it there after a redraw. */
export function holdFocus(root: HTMLElement): (redrawn: HTMLElement) => void {
  const focused = root.querySelector<HTMLElement & { selectionStart?: number | null }>(":focus");
  const caret = focused?.selectionStart;
  return (redrawn) => {
    if (!focused) return;
    const twin = [...redrawn.querySelectorAll<HTMLInputElement>(focused.localName)].find(
      (control) => identity(control) === identity(focused),
    );
    twin?.focus({ preventScroll: true });
    if (typeof caret === "number") twin?.setSelectionRange(caret, caret);
  };
}

const drawn = new WeakMap<HTMLElement, string>();

/** Leaves the element alone if it would look the same, so that a click in progress is not lost. */
export function redraw(root: HTMLElement, html: string): boolean {
  if (drawn.get(root) === html) return false;
  drawn.set(root, html);
  const returnFocus = holdFocus(root);
  root.innerHTML = html;
  returnFocus(root);
  return true;
}
