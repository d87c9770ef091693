import { onChange } from "../core/changes";
import { acceptDrops, button, element, getDragEventData } from "../core/dom";
import { Hooks } from "../core/hooks";
import { macros, users } from "../documents/collections";
import { worldDocumentFor } from "./importing";

export const hotbar = { element: element("aside", { id: "hotbar", "aria-label": "Hotbar" }) };

function slotButton(slot: number): HTMLElement {
  const macro = macros.get(users.current.hotbar[slot]);
  const built = button(
    {
      class: "slot",
      "data-slot": slot,
      "aria-label": macro?.name ?? `Empty slot ${slot}`,
      "data-tooltip-text": macro?.name,
    },
    () => macro?.execute(),
    macro && element("img", { src: macro.img, alt: "" }),
    element("span", { class: "key" }, String(slot % 10)),
  );
  acceptDrops(built, async (event) => {
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", hotbar, data, String(slot)) || data.type !== "Macro") return;
    await users.current.assignHotbarMacro((await worldDocumentFor(data.uuid)) ?? null, slot);
  });
  return built;
}

export function mountHotbar(): void {
  const redraw = (): void =>
    hotbar.element.replaceChildren(...Array.from({ length: 10 }, (_, index) => slotButton(index + 1)));
  onChange(["User", "Macro"], redraw);
  redraw();
}
