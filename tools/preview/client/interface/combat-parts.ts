import { element } from "../core/dom";
import { users } from "../documents/collections";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";

function iconButton(action: string, label: string, classes = "combat-control"): HTMLElement {
  const attributes = { type: "button", "data-action": action, "aria-label": label, "data-tooltip": label };
  return element("button", { ...attributes, class: `inline-control icon ${classes}` });
}

function wideButton(action: string, label: string): HTMLElement {
  const attributes = { type: "button", class: "combat-control combat-control-lg", "data-action": action };
  return element("button", attributes, element("span", {}, label));
}

function title(combat: Combat | null): string {
  if (!combat) return "No Encounter";
  return combat.started ? `Round ${combat.round}` : "Not Started";
}

function header(combat: Combat | null): HTMLElement {
  const { isGM } = users.current;
  const rolls = isGM && combat ? [iconButton("rollAll", "Roll All"), iconButton("rollNPC", "Roll NPCs")] : [];
  return element(
    "header",
    { class: "combat-tracker-header" },
    isGM && !combat && element("nav", { class: "encounters" }, wideButton("createCombat", "Create Encounter")),
    element(
      "div",
      { class: combat ? "encounter-controls combat" : "encounter-controls" },
      element("div", { class: "control-buttons left flexrow" }, ...rolls),
      element("strong", { class: "encounter-title" }, title(combat)),
      element("div", { class: "control-buttons right flexrow" }),
    ),
  );
}

function row(combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated, initiative, isOwner, combat } = combatant;
  const states = [combat?.combatant === combatant && "active", hidden && "hide", isDefeated && "defeated"];
  const toggles = [
    iconButton("toggleHidden", "Toggle Visibility", `combatant-control ${hidden ? "active" : ""}`),
    iconButton("toggleDefeated", "Mark Defeated", `combatant-control ${isDefeated ? "active" : ""}`),
  ];
  const roll = isOwner && iconButton("rollInitiative", "Roll Initiative", "combatant-control roll");
  const classes = ["combatant", ...states].filter(Boolean).join(" ");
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
  const previous = iconButton("previousTurn", "Previous Turn");
  const next = iconButton("nextTurn", "Next Turn");
  if (!users.current.isGM) return combat.combatant?.isOwner ? [previous, wideButton("nextTurn", "End Turn"), next] : [];
  if (!combat.started) return [wideButton("startCombat", "Begin Combat")];
  const end = wideButton("endCombat", "End Combat");
  return [iconButton("previousRound", "Previous Round"), previous, end, next, iconButton("nextRound", "Next Round")];
}

function footer(combat: Combat | null): HTMLElement {
  return element("nav", { class: "combat-controls" }, ...(combat ? controls(combat) : []));
}

export const COMBAT_PARTS = { header, tracker, footer };
