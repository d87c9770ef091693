// A strip along the top of the screen, for what everyone should have in view.
import { onTableChange } from "../../platform/world/changes";
import type { Handlers } from "./control-types";
import { bindControls, redraw } from "./controls";
import { renderTemplate } from "./templates";

let strip: HTMLElement | undefined;

/** `view` gives null while there is nothing to show. */
export function addToStrip(
  name: string,
  view: () => Promise<object | null> | object | null,
  handlers: Handlers = {},
): void {
  const section = document.createElement("div");
  bindControls(section, () => handlers);
  const attach = (): void => {
    strip ??= document.body.appendChild(Object.assign(document.createElement("div"), { className: "fm fm-strip" }));
    strip.append(section);
  };
  if (game.ready) attach();
  else Hooks.once("ready", attach);
  let draws = 0;
  onTableChange(async () => {
    const turn = ++draws;
    const context = await view();
    const html = context ? await renderTemplate(name, context) : "";
    if (turn === draws) redraw(section, html);
  });
}
