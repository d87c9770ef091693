import { announceTableChange, onTableChange } from "../../platform/world/changes";
import { bindControls, closest, redraw } from "../../ui/apps/controls";
import { registerTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { renderTemplate } from "../../ui/apps/templates";
import { registerCombat } from "./combat";
import { TURN_CONTROLS } from "./controls";
import { startFight } from "./start-fight";
import { roundView, rowView } from "./views";

/** What this system has added to the tracker, and to its pop-out, each with the way to draw it again. */
const slots = new Map<HTMLElement, () => Promise<void>>();

function fillSlot(parent: Element | null, template: string, view: () => object | null): void {
  if (!parent) return;
  parent.querySelector(":scope > .fm-turn")?.remove();
  const slot = parent.appendChild(
    Object.assign(parent.ownerDocument.createElement("div"), { className: "fm fm-turn" }),
  );
  bindControls(slot, () => TURN_CONTROLS);
  // A click that reached the row would select its token, and a double click would open its sheet.
  for (const type of ["click", "dblclick"])
    slot.addEventListener(type, (event) => closest(event, "button") && event.stopPropagation());
  const draw = async (): Promise<void> => {
    const context = view();
    redraw(slot, context ? await renderTemplate(template, context) : "");
  };
  slots.set(slot, draw);
  void draw();
}

let inView: unknown;

function decorate(tracker: { viewed?: Combat | null }, element: HTMLElement): void {
  // The strip shows the encounter in view, and no document changes when the tracker turns to another.
  if (inView !== game.combat) announceTableChange();
  inView = game.combat;
  element.classList.add("fm-tracker");
  fillSlot(element.querySelector(".combat-tracker-header"), "turns/round", () => roundView(tracker.viewed));
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    fillSlot(row, "turns/row", () => {
      const combatant = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "");
      return combatant ? rowView(combatant) : null;
    });
  }
}

export function registerTurns(): void {
  registerCombat();
  registerTool({
    id: "fight",
    icon: "attack",
    use: () => startFight({ ask: true }),
  });
  addToStrip("turns/round", () => roundView(game.combat), TURN_CONTROLS);
  Hooks.on("renderCombatTracker", decorate);
  onTableChange(() => {
    for (const [slot, draw] of slots) {
      if (slot.isConnected) void draw();
      else slots.delete(slot);
    }
  });
}
