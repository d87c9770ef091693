// The menu that a right click on a token opens.
import { controlled, type Token } from "../core/canvas";
import { onChange } from "../core/changes";
import { CONFIG, type StatusEffect } from "../core/config";
import { button, element } from "../core/dom";
import { localizeLabel } from "../core/i18n";
import { addCombatants, removeCombatants } from "../documents/combat";

const hud = element("div", { id: "token-hud", role: "group", "aria-label": "Token menu", hidden: true });

/** It acts on the token that was right-clicked and on all those selected. */
async function toggleCombat(token: Token): Promise<void> {
  const documents = [...new Set([token, ...controlled])].map(({ document }) => document);
  await (token.document.inCombat ? removeCombatants(documents) : addCombatants(documents));
}

export function showHud(token: Token, view: HTMLElement): void {
  const statusButton = ({ id, name }: StatusEffect): HTMLElement =>
    button({}, () => token.actor?.toggleStatusEffect(id), localizeLabel(name));
  hud.replaceChildren(
    button({}, () => toggleCombat(token), "Toggle Combat State"),
    ...CONFIG.statusEffects.filter((status) => status.hud !== false).map(statusButton),
  );
  hud.hidden = !token.isOwner;
  // It opens towards the middle of the window, where there is room.
  const { left, top } = view.getBoundingClientRect();
  const opensLeft = left > innerWidth / 2;
  const opensUp = top > innerHeight / 2;
  Object.assign(hud.style, {
    left: `${view.offsetLeft + (opensLeft ? -8 : view.offsetWidth + 8)}px`,
    top: `${view.offsetTop + (opensUp ? view.offsetHeight : 0)}px`,
    transform: `translate(${opensLeft ? -100 : 0}%, ${opensUp ? -100 : 0}%)`,
  });
}

export function mountHud(layer: HTMLElement): void {
  layer.append(hud);
  hud.addEventListener("pointerdown", (event) => event.stopPropagation());
  hud.addEventListener("click", () => (hud.hidden = true));
  addEventListener("pointerdown", () => (hud.hidden = true));
  // Outside Windows a right click arrives as the button goes down, which may be the start of a pan.
  onChange(["view"], () => (hud.hidden = true));
}
