// A strip along the top of the screen, for what everyone should have in view.
import { onTableChange } from "../../platform/world/changes";
import type { Handlers } from "./control-types";
import { bindControls } from "./controls";
import { redraw } from "./redraw";
import { renderTemplate } from "./templates";

let strip: HTMLElement | undefined;

function appendToStrip(section: HTMLElement): void {
  if (!strip) {
    strip = document.createElement("div");
    strip.className = "fm fm-strip";
    document.body.append(strip);
  }
  strip.append(section);
}

/** Adds a section that is rendered after each change to the table. `view` returns null while it has nothing to show. */
export function addToStrip<View extends object>(
  templateName: string,
  view: () => Promise<View | null> | View | null,
  handlers: Handlers = {},
): void {
  const section = document.createElement("div");
  bindControls(section, () => handlers);
  if (game.ready) appendToStrip(section);
  else Hooks.once("ready", () => appendToStrip(section));

  let latestRender = 0;
  onTableChange(async () => {
    const thisRender = ++latestRender;
    const context = await view();
    const html = context ? await renderTemplate(templateName, context) : "";
    // A later render may have finished first.
    if (thisRender === latestRender) redraw(section, html);
  });
}
