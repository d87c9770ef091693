import { announceTableChange, onTableChange } from "../../platform/table";
import { bindControls, closest, onDemand, redraw } from "../../ui/controls";
import { registerTool } from "../../ui/gm-tools";
import { addToStrip } from "../../ui/strip";
import { renderTemplate } from "../../ui/templates";
import { registerCombat } from "./combat";

type Views = typeof import("./views");

const CONTROLS = onDemand(async () => (await import("./controls")).TURN_CONTROLS);

/** Until there is a fight, there is nothing to show and nothing is fetched. */
async function inFight(
  combat: Combat | null | undefined,
  view: (views: Views) => object | null,
): Promise<object | null> {
  return combat?.started ? view(await import("./views")) : null;
}

/** What this system has added to the tracker, and to its pop-out, each with the way to draw it again. */
const slots = new Map<HTMLElement, () => Promise<void>>();

function fillSlot(parent: Element | null, template: string, view: () => Promise<object | null>): void {
  if (!parent) return;
  parent.querySelector(":scope > .fm-turn")?.remove();
  const slot = parent.appendChild(
    Object.assign(parent.ownerDocument.createElement("div"), { className: "fm fm-turn" }),
  );
  bindControls(slot, () => CONTROLS);
  // A click that reached the row would select its token, and a double click would open its sheet.
  for (const type of ["click", "dblclick"])
    slot.addEventListener(type, (event) => closest(event, "button") && event.stopPropagation());
  const draw = async (): Promise<void> => {
    const context = await view();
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
  fillSlot(element.querySelector(".combat-tracker-header"), "turns/round", () =>
    inFight(tracker.viewed, ({ roundView }) => roundView(tracker.viewed)),
  );
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    fillSlot(row, "turns/row", () => {
      const combatant = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "");
      return inFight(tracker.viewed, ({ rowView }) => (combatant ? rowView(combatant) : null));
    });
  }
}

export function registerTurns(): void {
  registerCombat();
  registerTool({
    id: "fight",
    icon: "attack",
    use: async () => (await import("../../ui/starting-fights")).startFight({ ask: true }),
  });
  addToStrip("turns/round", () => inFight(game.combat, ({ roundView }) => roundView(game.combat)), CONTROLS);
  Hooks.on("renderCombatTracker", decorate);
  onTableChange(() => {
    for (const [slot, draw] of slots) {
      if (slot.isConnected) void draw();
      else slots.delete(slot);
    }
  });
}
