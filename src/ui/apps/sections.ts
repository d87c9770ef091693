// How pieces of the dock and the tracker are kept up to date without losing the focus, a click or typed text.
import { dequal } from "dequal";
import { table } from "../../platform/world/table";
import { redraw } from "./redraw";
import { renderTemplate } from "./templates";

const lastDrawn = new WeakMap<HTMLElement, unknown>();

/** Draws nothing for a null view, and does not draw an unchanged one again. */
export async function drawSection<View extends object>(
  section: HTMLElement,
  templateName: string,
  view: View | null,
): Promise<void> {
  // The words can change with the options alone.
  const inputs = [templateName, view, table.options];
  if (dequal(lastDrawn.get(section), inputs)) return;
  lastDrawn.set(section, inputs);
  const html = view ? await renderTemplate(templateName, view) : "";
  // A later draw may have finished first.
  if (lastDrawn.get(section) === inputs) redraw(section, html.trim());
}

export interface Child {
  key: string;
  make(): HTMLElement;
}

/** Gives `parent` these children in this order, and returns them. One that it already has is kept as it is. */
export function keepChildren(parent: HTMLElement, wanted: readonly Child[]): HTMLElement[] {
  const present = new Map(
    [...parent.querySelectorAll<HTMLElement>(":scope > *")].map((child) => [child.dataset.key, child]),
  );
  for (const [key, child] of present) if (!wanted.some((each) => each.key === key)) child.remove();
  return wanted.map(({ key, make }, index) => {
    const child = present.get(key) ?? make();
    child.dataset.key = key;
    // Moving an element takes the focus from it, so one that is in place is left alone.
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    return child;
  });
}
