// Buttons and fields outside our own windows: in chat cards, and in what is added to Foundry's interface. These buttons
// have `data-click`, because the Foundry window around them would act on `data-action`.
import { send } from "../../platform/referee";
import type { Command } from "../../rules/model/command";
import { controlOf } from "./actions";
import type { Control, Draft, Handlers } from "./control-types";
import { closest, fieldOf, isRepeatClick } from "./events";
import { bindKeyboard } from "./keyboard";
import { keepClicks } from "./redraw";
import { openRules } from "./rulebook";

/** The draft with this field's value in it, if the field has a `data-draft`. */
export function withDrafted(draft: Draft, { dataset, type, checked, value }: HTMLInputElement): Draft {
  if (!dataset.draft) return draft;
  const isUnticked = type === "checkbox" && !checked;
  return { ...draft, [dataset.draft]: isUnticked ? "" : value };
}

/** Ignores a control until its handler has finished with the previous use of it. */
export function oneAtATime(handlers: Handlers, running = new Set<string>()): Handlers {
  const guarded: Handlers = {};
  for (const [name, handle] of Object.entries(handlers)) {
    guarded[name] = async (control: Control): Promise<void> => {
      const key = JSON.stringify([name, control]);
      if (running.has(key)) return;
      running.add(key);
      try {
        await handle(control);
      } finally {
        running.delete(key);
      }
    };
  }
  return guarded;
}

/** Runs the handler that a field's `data-change` names. Our windows use this too: Foundry's actions are for clicks. */
export function bindChanges(root: HTMLElement, handlers: () => Handlers): void {
  root.addEventListener("change", (event) => {
    const { dataset: data, value, checked } = fieldOf(event);
    if (data.change) void handlers()[data.change]?.({ data, value, checked });
  });
}

/** Runs the handler that `data-click` or `data-change` names. A double click counts twice only with `data-repeats`. */
export function bindControls(root: HTMLElement, handlers: () => Handlers): void {
  bindKeyboard(root, "data-click");
  keepClicks(root, "data-click");
  bindChanges(root, handlers);
  root.addEventListener("click", (event) => {
    const button = closest(event, isRepeatClick(event) ? "[data-click][data-repeats]" : "[data-click]");
    if (!button) return;
    const { click: name = "", page = "" } = button.dataset;
    if (name === "rules") void openRules(page);
    else void handlers()[name]?.({ ...controlOf(button), shift: event.shiftKey });
  });
}

/** Sends the command that a tick box's `data-change` names. A refusal puts the box back as it was. */
export function bindTickBoxes(
  root: HTMLElement,
  commands: Record<string, (data: DOMStringMap, checked: boolean) => Command>,
): void {
  root.addEventListener("change", async (event) => {
    const box = fieldOf(event);
    const { dataset, checked } = box;
    const command = commands[dataset.change ?? ""]?.(dataset, checked);
    if (command && !(await send(command))) box.checked = !checked;
  });
}
