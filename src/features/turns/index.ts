import { announceTableChange, onTableChange } from "../../platform/world/changes";
import { bindControls } from "../../ui/apps/controls";
import { closest } from "../../ui/apps/events";
import { redraw } from "../../ui/apps/redraw";
import { registerTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { renderTemplate } from "../../ui/apps/templates";
import { registerCombat } from "./combat";
import { TURN_CONTROLS } from "./controls";
import { startFight } from "./start-fight";
import { type CombatantView, type RoundHeaderView, roundView, rowView } from "./views";

/** The elements that this system has added to the combat tracker and its pop-out, each with its draw function. */
const sections = new Map<HTMLElement, () => Promise<void>>();

function addSection(
  parent: Element | null,
  template: string,
  view: () => RoundHeaderView | CombatantView | null,
): void {
  if (!parent) return;
  parent.querySelector(":scope > .fm-turn")?.remove();
  const section = parent.appendChild(
    Object.assign(parent.ownerDocument.createElement("div"), { className: "fm fm-turn" }),
  );
  bindControls(section, () => TURN_CONTROLS);
  // A click that reached the row would select its token, and a double click would open its sheet.
  for (const type of ["click", "dblclick"])
    section.addEventListener(type, (event) => {
      if (closest(event, "button")) event.stopPropagation();
    });
  const draw = async (): Promise<void> => {
    const context = view();
    redraw(section, context ? await renderTemplate(template, context) : "");
  };
  sections.set(section, draw);
  void draw();
}

let viewedCombat: typeof game.combat;

function decorate(tracker: { viewed?: Combat | null }, element: HTMLElement): void {
  // The strip shows the encounter in view, and no document changes when the tracker turns to another.
  if (viewedCombat !== game.combat) announceTableChange();
  viewedCombat = game.combat;
  element.classList.add("fm-tracker");
  addSection(element.querySelector(".combat-tracker-header"), "turns/round", () => roundView(tracker.viewed));
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    addSection(row, "turns/row", () => {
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
    for (const [section, draw] of sections) {
      if (section.isConnected) void draw();
      else sections.delete(section);
    }
  });
}
