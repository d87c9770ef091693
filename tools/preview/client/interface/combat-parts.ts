import { element } from "../core/dom";
import { users } from "../documents/collections";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";

function icon(action: string, label: string, classes = "combat-control"): HTMLElement {
  const attributes = { type: "button", "data-action": action, "aria-label": label, "data-tooltip": label };
  return element("button", { ...attributes, class: `inline-control icon ${classes}` });
}

function wide(action: string, label: string): HTMLElement {
  const attributes = { type: "button", class: "combat-control combat-control-lg", "data-action": action };
  return element("button", attributes, element("span", {}, label));
}

function header(combat: Combat | null): HTMLElement {
  const { isGM } = users.current;
  const title = !combat ? "No Encounter" : combat.started ? `Round ${combat.round}` : "Not Started";
  const rolls = isGM && combat ? [icon("rollAll", "Roll All"), icon("rollNPC", "Roll NPCs")] : [];
  return element(
    "header",
    { class: "combat-tracker-header" },
    isGM && !combat && element("nav", { class: "encounters" }, wide("createCombat", "Create Encounter")),
    element(
      "div",
      { class: combat ? "encounter-controls combat" : "encounter-controls" },
      element("div", { class: "control-buttons left flexrow" }, ...rolls),
      element("strong", { class: "encounter-title" }, title),
      element("div", { class: "control-buttons right flexrow" }),
    ),
  );
}

function row(combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated, initiative, isOwner, combat } = combatant;
  const marks = [combat?.combatant === combatant && "active", hidden && "hide", isDefeated && "defeated"];
  const toggles = [
    icon("toggleHidden", "Toggle Visibility", `combatant-control ${hidden ? "active" : ""}`),
    icon("toggleDefeated", "Mark Defeated", `combatant-control ${isDefeated ? "active" : ""}`),
  ];
  const roll = isOwner && icon("rollInitiative", "Roll Initiative", "combatant-control roll");
  const classes = ["combatant", ...marks].filter(Boolean).join(" ");
  return element(
    "li",
    { class: classes, "data-combatant-id": id, "data-action": "activateCombatant" },
    element("img", { class: "token-image", src: img, alt: name }),
    element(
      "div",
      { class: "token-name" },
      element("strong", { class: "name" }, name),
      element(
        "div",
        { class: "combatant-controls" },
        ...(users.current.isGM ? toggles : []),
        element("div", { class: "token-effects" }),
      ),
    ),
    element("div", { class: "token-initiative" }, initiative === null ? roll : element("span", {}, String(initiative))),
  );
}

function tracker(combat: Combat | null): HTMLElement {
  const rows = combat?.turns.filter(({ visible }) => visible).map(row) ?? [];
  return element("ol", { class: "combat-tracker plain" }, ...rows);
}

function controls(combat: Combat): HTMLElement[] {
  const back = icon("previousTurn", "Previous Turn");
  const on = icon("nextTurn", "Next Turn");
  if (!users.current.isGM) return combat.combatant?.isOwner ? [back, wide("nextTurn", "End Turn"), on] : [];
  if (!combat.started) return [wide("startCombat", "Begin Combat")];
  const end = wide("endCombat", "End Combat");
  return [icon("previousRound", "Previous Round"), back, end, on, icon("nextRound", "Next Round")];
}

function footer(combat: Combat | null): HTMLElement {
  return element("nav", { class: "combat-controls" }, ...(combat ? controls(combat) : []));
}

export const COMBAT_PARTS = { header, tracker, footer };
